// Looks at what the page has stored, and fills it.
import { expect, type Page } from "@playwright/test";
import { command, importFiles, textUpload } from "./helpers.ts";

const DAY_SECONDS = 86_400;

export async function expectAnswers(page: Page, count: number): Promise<void> {
  await command(page, "stats --json", "pre");
  expect(JSON.parse(await page.locator("pre").innerText()).answers).toBe(count);
}

export function storedText(page: Page, path: string): Promise<string> {
  return page.evaluate(
    (key) =>
      new Promise<string>((resolve) => {
        const opening = indexedDB.open("swjudge");
        opening.onsuccess = () => {
          const read = opening.result
            .transaction("chunks")
            .objectStore("chunks")
            .getAll(IDBKeyRange.bound([key, 0], [key, Infinity]));
          read.onsuccess = () => resolve(new Blob(read.result).text());
        };
      }),
    path,
  );
}

/** Imports a backup of a hundred answers a day, spread over the whole bank. */
export async function storeAnswers(page: Page, count: number): Promise<void> {
  await command(page, "list --kind question --json", "pre");
  const items: { id: string }[] = JSON.parse(await page.locator("pre").innerText());
  const answers = Array.from({ length: count }, (_, place) => {
    const at = Math.floor(Date.now() / 1000 - ((count - place) * DAY_SECONDS) / 100);
    return {
      answer: place.toString(16).padStart(24, "0"),
      stamp: at * 1e6,
      at,
      day: Math.floor(at / DAY_SECONDS),
      in: "quiz",
      item: items[place % items.length]?.id,
      key: 0,
      correct: place % 4 > 0,
      hinted: false,
      given: "An option of a usual length",
    };
  });
  const lines = [{ swjudge_backup: 1 }, ...answers, { end: answers.length + 1 }].map(
    (line) => `${JSON.stringify(line)}\n`,
  );
  await importFiles(page, textUpload("backup.jsonl", lines.join("")));
  await page.locator("main").getByText("backup.jsonl").waitFor();
}
