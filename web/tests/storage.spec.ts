// Nothing is lost: not offline, in a second tab, with no storage, or through an update.
import { readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page } from "@playwright/test";
import { opened, test } from "./fixtures.ts";
import {
  answerQuestion,
  button,
  command,
  downloaded,
  importFiles,
  open,
  search,
  step,
  textUpload,
  waitUntilOffline,
} from "./helpers.ts";
import { expectAnswers, storeAnswers } from "./stored.ts";

async function answerSome(page: Page, count: number): Promise<void> {
  await command(page, `quiz --count ${count} --game swu`, ".question");
  for (let number = 1; number <= count; number++) {
    await page.getByRole("heading", { name: `Question ${number} of` }).waitFor();
    await answerQuestion(page);
    if (number < count) await button(page, "Next").click();
  }
}

opened(
  "it all works with no network, and an answer outlasts its tab",
  async ({ page, context, site }) => {
    await waitUntilOffline(page);
    site.goDown();
    await page.reload();
    await search(page, "sentinel");
    await expect(page.locator(".hit").first()).toContainText("Sentinel");
    await open(page, "#/board", ".mat");
    await step(page, "unit A wampa; attack a1 base");
    await expect(page.locator('[data-piece="bb"]')).toContainText("4 damage");
    await answerSome(page, 1);
    await page.close();
    const next = await context.newPage();
    await next.goto(`${site.url}index.html`);
    await expectAnswers(next, 1);
    await open(next, "#/more", ".segments");
    await expect(next.getByText("Ready for use with no signal")).toBeVisible();
  },
);

opened("two tabs that answer at once keep every answer", async ({ page, context, site }) => {
  const second = await context.newPage();
  await second.goto(site.url);
  await Promise.all([answerSome(page, 10), answerSome(second, 10)]);
  await expectAnswers(page, 20);
  await second.reload();
  await expectAnswers(second, 20);
});

opened("a long history, stored a few chunks at a time, opens whole", async ({ page }) => {
  await storeAnswers(page, 3000);
  await answerSome(page, 3);
  await page.reload();
  await answerSome(page, 2);
  await page.reload();
  await command(page, "stats --json", "pre");
  await expect(page.locator(".callout"), "word of a repair").toHaveCount(0);
  await expectAnswers(page, 3005);
});

opened("an update waits to be asked, and keeps progress", async ({ page, site }) => {
  await waitUntilOffline(page);
  await answerSome(page, 1);
  const oldPack = `${readdirSync(site.folder).find((name) => name.startsWith("pack-"))}`;
  const oldWorker = `${readdirSync(site.folder).find((name) => name.startsWith("worker-"))}`;
  renameSync(join(site.folder, oldPack), join(site.folder, "pack-next.tar.xz"));
  for (const name of ["service.js", "index.html", oldWorker]) {
    const text = readFileSync(join(site.folder, name), "utf8")
      .replaceAll(oldPack, "pack-next.tar.xz")
      .replace(/version:"\w+"/, 'version:"next"')
      .replace('lang="en"', 'lang="en-GB"');
    writeFileSync(join(site.folder, name), text);
  }
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByTitle("A new version is ready")).toBeVisible();
  await expect(page.locator(".feedback")).toBeVisible();

  site.goDown();
  await page.getByRole("link", { name: "More" }).tap();
  await button(page, "Use it now").tap();
  await expect(page.locator("html")).toHaveAttribute("lang", "en-GB");
  await expectAnswers(page, 1);
  const kept = await page.evaluate(async () => {
    const all = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return all.flat().map((request) => request.url);
  });
  expect(kept.filter((url) => url.includes("pack-"))).toEqual([`${site.url}pack-next.tar.xz`]);
  expect(kept.filter((url) => url === site.url)).toHaveLength(1);
});

opened(
  "a full device is reported, and the answers are stored once there is room",
  async ({ page, context, site }) => {
    await waitUntilOffline(page);
    const browser = await context.newCDPSession(page);
    const { origin } = new URL(site.url);
    await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await answerSome(page, 1);
    await expect(page.getByRole("alert")).toContainText("no room");
    await open(page, "#/", "#search");
    await search(page, "grit");
    await expect(page.locator(".hit").first()).toContainText("Grit");

    await browser.send("Storage.overrideQuotaForOrigin", { origin });
    await search(page, "raid");
    await expect(page.getByRole("alert")).toHaveCount(0);
    await page.reload();
    await expectAnswers(page, 1);
  },
);

test.describe("without a service worker", () => {
  test.use({ serviceWorkers: "block" });

  test("refused storage is reported, and look-up and a backup still work", async ({
    page,
    site,
  }) => {
    const refuse = `for (const name of ["indexedDB", "caches", "localStorage"])
      Object.defineProperty(self, name, { get() { throw new DOMException("no", "SecurityError"); } });`;
    const worker = join(
      site.folder,
      `${readdirSync(site.folder).find((name) => name.startsWith("worker-"))}`,
    );
    writeFileSync(worker, refuse + readFileSync(worker, "utf8"));
    await page.addInitScript(refuse);
    await page.goto(site.url);
    await search(page, "grit");
    await expect(page.locator(".hit").first()).toContainText("Grit");
    await expect(page.getByRole("alert")).toContainText("not letting swjudge store");
    await answerSome(page, 1);
    await page.getByRole("link", { name: "Save a backup" }).tap();
    expect(await downloaded(page, button(page, "Save a backup"))).toContain("swu:q/");
  });

  test("the first download shows its progress, and a broken one can be tried again", async ({
    page,
    site,
  }) => {
    const pack = join(
      site.folder,
      `${readdirSync(site.folder).find((name) => name.startsWith("pack-"))}`,
    );
    const whole = readFileSync(pack);
    writeFileSync(pack, whole.subarray(0, 1000));
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText("cut short");
    writeFileSync(pack, whole);
    await button(page, "Try again").tap();
    await expect(page.getByRole("progressbar", { name: "Downloading" })).toBeVisible();
    await expect(page.getByRole("searchbox")).toBeVisible();
  });
});

test("version 1 of what the page stores opens whole", async ({ page, site }) => {
  const sample = JSON.parse(readFileSync(new URL("data/stored-1.json", import.meta.url), "utf8"));
  await page.goto(`${site.url}licences.txt`);
  await page.evaluate(({ local, files }: { local: object; files: Record<string, string> }) => {
    for (const [key, value] of Object.entries(local))
      localStorage.setItem(key, JSON.stringify(value));
    const opening = indexedDB.open("swjudge", 1);
    opening.onupgradeneeded = () => {
      const stamps = opening.result.createObjectStore("stamps", { keyPath: "path" });
      const chunks = opening.result.createObjectStore("chunks");
      for (const [path, text] of Object.entries(files)) {
        stamps.put({ path, modified: 1798000000000, revision: 0.5 });
        chunks.put(new TextEncoder().encode(text), [path, 0]);
      }
    };
    return new Promise((resolve) => opening.addEventListener("success", () => resolve(0)));
  }, sample);
  await page.goto(site.url);
  await expect(page.locator(".group", { hasText: "Starred" })).toContainText("Overwhelm");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await open(page, "#/board", ".mat");
  await expect(page.locator('[data-piece="a1"]')).toContainText("Wampa");
  await open(page, `#/board/${sample.link}`, '[data-piece="b1"]');
  await open(page, "#/campaigns/League", ".dock");
  await expect(page.locator("main")).toContainText("Blair");
});

opened("with no signal, a first PDF says what it needs", async ({ page, site }) => {
  await waitUntilOffline(page);
  site.goDown();
  await importFiles(page, textUpload("rules.pdf", "%PDF-1.7"));
  await expect(page.locator("main")).toContainText("the PDF reader must be downloaded once");
});
