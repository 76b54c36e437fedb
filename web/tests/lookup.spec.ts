import { expect } from "@playwright/test";
import { DESKTOP } from "../tools/browser.ts";
import { opened as test } from "./fixtures.ts";
import { button, open, search } from "./helpers.ts";

test("results come with each key, marked, and Back returns to them", async ({ page }) => {
  await page.getByRole("searchbox").pressSequentially("sentinel");
  const first = page.locator('[data-results="sentinel"] .hit').first();
  await expect(first.locator("mark").first()).toHaveText("Sentinel");
  await page.locator('.hit[href$="swu:7.5.11"]').tap();
  await expect(page).toHaveURL(/#\/show\/swu:7\.5\.11$/);
  await expect(page.locator(".entry")).toContainText("Saboteur");
  await page.goBack();
  await expect(page.getByRole("searchbox")).toHaveValue("sentinel");
  await expect(first).toBeVisible();
});

test("the first results fill the screen, and the rest follow with the address", async ({
  page,
}) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await search(page, "overwhelm shield");
  const hits = page.locator(".hit");
  expect(await hits.count()).toBeLessThan(10);
  const hidden = await page
    .locator(".finder .scroll")
    .evaluate((pane) => pane.scrollHeight - pane.clientHeight);
  expect(hidden).toBeGreaterThan(0);
  await page.clock.resume();
  await expect(hits).toHaveCount(10);
  await expect(page).toHaveURL(/q=overwhelm%20shield$/);
  await button(page, "More results").tap();
  await expect(hits.nth(10)).toBeInViewport();
  await search(page, "sentinel");
  await expect(hits.first()).toBeInViewport();
});

test("a rule's number shows it whole, and a chapter's lists its rules", async ({ page }) => {
  await search(page, "1.16");
  await expect(page.locator(".hit").first()).toHaveAttribute("href", "#/show/swu:1.16");
  await search(page, "1.16.5a");
  await expect(page.locator(".finder .entry > h2")).toContainText("1.16.5a");
  await expect(page.locator(".finder").getByText(/^Our own wording, not/)).toBeAttached();
});

test("a fault that nothing caught gets a message", async ({ page }) => {
  await page.evaluate(() => {
    const rejection = { promise: Promise.resolve(), reason: new Error("out of cheese") };
    dispatchEvent(new PromiseRejectionEvent("unhandledrejection", rejection));
  });
  await expect(page.locator(".toast")).toContainText("could not be done (out of cheese)");
});

test("rule numbers, ids and card names in a text are links", async ({ page }) => {
  await open(page, "#/show/swu:q/overwhelm-into-shield", ".entry");
  await page.locator(".entry").getByRole("link", { name: "1.9.11" }).first().tap();
  await expect(page.locator(".entry > h2")).toContainText("Excess damage");
  await page.locator('.entry a[href="#/show/swu:v9/excess-damage"]').first().tap();
  await expect(page).toHaveURL(/v9\/excess-damage$/);
  await page.goBack();
  await page.goBack();
  await page.locator(".entry").getByRole("link", { name: "Wampa" }).first().tap();
  await expect(page.locator(".numbers")).toContainText("Power4");
  await expect(page.locator(".aspect")).toHaveText("Aggression");
});

test("an entry's address opens it for someone else", async ({ page, context, browser }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "#/show/swu:policy/3.2", ".entry");
  const title = await page.locator(".entry > h2").textContent();
  await button(page, "Share").tap();
  const friend = await browser.newPage();
  await friend.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expect(friend.locator(".entry > h2")).toHaveText(`${title}`);
  await button(friend, "Back").click();
  await expect(friend.getByRole("searchbox")).toBeVisible();
  await friend.close();
});

test("stars, recent entries and the game outlast a reload", async ({ page }) => {
  await open(page, "#/show/swu:card/wampa", ".entry");
  await button(page, "Star").tap();
  await open(page, "#/show/swu:7.5.7", ".subentry");
  await open(page, "#/", ".finder .links");
  await page.getByLabel("Game").selectOption("rebellion");
  await page.reload();
  const group = (name: string) => page.locator(".group", { hasText: name }).getByRole("link");
  await expect(group("Starred")).toHaveText([/Wampa/]);
  await expect(group("Recent")).toHaveText([/Overwhelm/, /Wampa/]);
  await search(page, "retreat");
  await expect(page.locator(".hit").first()).toHaveAttribute("href", /rebellion:/);
});

test("bad addresses and odd queries get a message", async ({ page }) => {
  await open(page, "#/show/swu:99.99.99", ".callout");
  await expect(page.locator(".callout").first()).toContainText("99.99.99");
  await open(page, "#/constructor/%E0%A4", "h1");
  await expect(page.getByRole("heading", { name: "No such page" })).toBeVisible();
  await open(page, "#/", "#search");
  await search(page, "zzqxj qqzzk");
  await expect(page.locator(".finder .callout")).toContainText(/Nothing/);
  await search(page, '--json "<b>" sentinel');
  await expect(page.locator(".hit").first()).toContainText("Sentinel");
});

test.describe("on a desktop", () => {
  test.use(DESKTOP);

  test("the keyboard searches, and the entry opens beside the results", async ({ page }) => {
    await open(page, "#/study", ".today");
    await page.keyboard.press("/");
    await expect(page.getByRole("searchbox")).toBeFocused();
    await page.keyboard.type("grit");
    await page.locator('[data-results="grit"]').waitFor();
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    await expect(page.locator(".entry > h2")).toContainText("Grit");
    await expect(page.locator(".hit").first()).toBeVisible();
  });
});
