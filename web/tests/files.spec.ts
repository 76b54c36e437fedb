import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { HOME } from "../src/messages.ts";
import { opened as test } from "./fixtures.ts";
import {
  answerQuestion,
  button,
  command,
  downloaded,
  importFiles,
  open,
  search,
  textUpload,
} from "./helpers.ts";
import { expectAnswers, storedText } from "./stored.ts";

const MARKUP = "Is <script>alert(1)</script> &amp; legal?";

test("a backup moves progress to the terminal and back", async ({ page, terminal }) => {
  await command(page, "quiz --count 1", ".question");
  await answerQuestion(page);
  await open(page, "#/files", "form.panel");
  terminal.write("phone.jsonl", await downloaded(page, button(page, "Save a backup")));
  terminal.run(["import", "phone.jsonl"]);
  terminal.run(["quiz", "swu:q/overwhelm-into-shield"], "0\n");
  expect(JSON.parse(terminal.run(["stats", "--json"])).answers).toBe(2);

  await importFiles(page, textUpload("desk.jsonl", terminal.run(["export", "--format", "backup"])));
  await page
    .locator("main")
    .getByText(/desk\.jsonl/)
    .waitFor();
  await expectAnswers(page, 2);
});

test("imported questions are asked as text, exported, and removed", async ({ page }) => {
  // This session is open before the import, and must still see it.
  await command(page, "quiz --count 1", ".question");
  await importFiles(
    page,
    textUpload("club.csv", `question,a,b,answer,topic\n${MARKUP},Yes <i>,No,a,picnics\n`),
  );
  await button(page, "Remove club").waitFor();
  await command(page, "quiz picnics", ".question");
  await expect(page.locator(".question")).toContainText(MARKUP);
  await page.reload();
  await open(page, "#/files", "form.panel");
  await page.getByRole("combobox", { name: "As" }).selectOption("json");
  await page.getByLabel("How many").fill("");
  expect(await downloaded(page, button(page, "Export"))).toContain("alert(1)");
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Remove club").tap();
  await expect(button(page, "Remove club")).toHaveCount(0);
});

test("a balanced exam is exported at its blueprint's length", async ({ page, terminal }) => {
  const [exam] = JSON.parse(terminal.run(["exam", "--game", "swu", "--json"]));
  await open(page, "#/files", "form.panel");
  await page.getByLabel("About").fill("sentinel");
  await page.getByRole("combobox", { name: "As" }).selectOption("json");
  await page.getByRole("combobox", { name: "Which" }).selectOption(exam.id);
  await expect(page.getByLabel("How many")).toBeHidden();
  const paper: unknown[] = JSON.parse(await downloaded(page, button(page, "Export")));
  expect(paper).toHaveLength(exam.length);
  expect(paper.filter((question) => !/sentinel/i.test(JSON.stringify(question)))).not.toEqual([]);
});

test("look-up sees what another tab has imported", async ({ page, context, site }) => {
  await search(page, "sentinel");
  const second = await context.newPage();
  await second.goto(site.url);
  const list = "question,a,b,answer,topic\nIs a picnic legal?,Yes,No,a,picnics\n";
  await importFiles(second, textUpload("club.csv", list));
  await button(second, "Remove club").waitFor();
  await command(second, "list --kind question --json", "pre");
  const all: { id: string; title: string }[] = JSON.parse(await second.locator("pre").innerText());
  const id = all.find(({ title }) => title.includes("a picnic legal"))?.id;
  await second.close();
  await page.waitForTimeout(2000); // A look-up trusts a pull for that long.
  await open(page, `#/show/${id}`, ".entry");
  await expect(page.locator(".entry")).toContainText("Is a picnic legal?");
});

test("a faulty file is refused with its cause", async ({ page }) => {
  await importFiles(page, textUpload("bad.csv", "question,a,b,answer\nWhich?,Yes,No,e\n"));
  await expect(page.locator("main")).toContainText("bad.csv:2");
  await importFiles(page, textUpload("cut.pdf", "%PDF-1.7\n1 0 obj"));
  await expect(page.locator("main")).toContainText("cannot read this PDF");
  await importFiles(page, textUpload("huge.txt", "x".repeat(17 << 20)));
  await expect(page.locator(".toast")).toContainText("limit of 16 MB");
});

/** Chromium prints an invented guide, with the layouts that the real one has. */
async function inventedGuide(page: Page): Promise<Buffer> {
  const printer = await page.context().newPage();
  await printer.setContent(readFileSync(new URL("data/guide.html", import.meta.url), "utf8"));
  return printer.pdf().finally(() => printer.close());
}

test("a PDF gives the same import as at the terminal", async ({ page, terminal }) => {
  const pdf = await inventedGuide(page);
  terminal.write("guide.pdf", pdf);
  terminal.run(["import", "guide.pdf"]);
  const [name] = readdirSync(join(terminal.home, "imports")).filter((file) =>
    file.endsWith(".xml"),
  );
  const expected = readFileSync(join(terminal.home, "imports", `${name}`), "utf8");
  expect(expected).toContain('number="tournament/1.10"');
  expect(expected).toContain("9-16 | 4");

  await importFiles(page, { name: "guide.pdf", mimeType: "application/pdf", buffer: pdf });
  await button(page, /^Remove event-guide/).waitFor();
  expect(await storedText(page, `${HOME}/imports/${name}`)).toBe(expected);
});
