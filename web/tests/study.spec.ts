import { expect, type Page } from "@playwright/test";
import { opened as test } from "./fixtures.ts";
import { answerQuestion, button, command, giveAnswer, open, sheet } from "./helpers.ts";
import { expectAnswers } from "./stored.ts";

interface Exported {
  id: string;
  type: string;
  options: { text: string; correct: boolean }[];
}

const OVERWHELM = "quiz swu:q/overwhelm-into-shield";

async function tapKey(page: Page, { id, type, options }: Exported): Promise<void> {
  const option = (text: string) =>
    page.locator("button.option").filter({ has: page.getByText(text, { exact: true }) });
  // An export shuffles the options, but the question's own page lists them in order.
  const tab = await page.context().newPage();
  await tab.goto(page.url().replace(/#.*/, `#/show/${id}`));
  await tab.locator(".entry .items").first().waitFor();
  const inOrder = await tab.locator(".entry .items > p").allTextContents();
  await tab.close();
  const key = type === "order" ? inOrder : options.filter((o) => o.correct).map((o) => o.text);
  for (const text of key)
    if (type !== "number") await option(text).tap();
    else for (const digit of text) await button(page, digit).tap();
  if (type !== "choice" && type !== "boolean") await button(page, "Answer").tap();
}

test("each of the five forms can be answered rightly by touch", async ({ page, terminal }) => {
  const bank: Exported[] = JSON.parse(terminal.run(["export", "--json", "--game", "swu"]));
  for (const type of ["choice", "boolean", "multi", "order", "number"]) {
    const question = bank.find((other) => other.type === type) as Exported;
    await command(page, `quiz ${question.id}`, ".question");
    await tapKey(page, question);
    await expect(page.locator(".verdict"), type).toHaveText("Right.");
  }
});

test("feedback diagnoses, opens its rules in place, and plays the situation", async ({ page }) => {
  await command(page, OVERWHELM, ".question");
  await expect(page.locator(".question .tile", { hasText: "Battlefield Marine" })).toContainText(
    "1 Shield",
  );
  await expect(page.locator(".question .stats"), "no figure gives an answer away").toHaveCount(0);
  await button(page, "Hint").tap();
  await expect(page.getByText(/^Hint:/)).toBeVisible();
  await answerQuestion(page);
  await expect(page.locator('[data-role="diagnosis"]')).toContainText("Shield");
  await page.locator(".feedback .cite", { hasText: "7.5.7e" }).tap();
  await expect(sheet(page).locator(".entry > h2")).toContainText("7.5.7e");
  await button(page, "Close").tap();
  await button(page, "Play it out").tap();
  await page.locator(".dock .primary", { hasText: /step/i }).tap();
  await expect(page.locator(".trace")).toContainText("Overwhelm");
  await button(page, "Done").tap();
  await expect(page.locator(".verdict")).toContainText("Wrong");
});

test("a flag keeps its note as text", async ({ page }) => {
  const note = '<img src=x onerror="alert(1)"> & "why"';
  await command(page, OVERWHELM, ".question");
  await button(page, "Flag").tap();
  await sheet(page).getByRole("textbox").fill(note);
  await button(page, "Flag it").tap();
  await page.getByText(/^Flagged/).waitFor();
  await open(page, "#/study", ".today");
  await button(page, "Questions you flagged").tap();
  await expect(page.locator("main")).toContainText(note);
});

test("a question waits while something is looked up", async ({ page }) => {
  await command(page, OVERWHELM, ".question");
  await page.getByRole("link", { name: "Look up" }).tap();
  await page.getByRole("link", { name: "Study" }).tap();
  await expect(page.locator(".question")).toContainText("Wampa");
});

test("a lesson leads through its reading to its questions, and is then done", async ({ page }) => {
  await open(page, "#/lessons", ".row");
  await button(page, "Take the next lesson").tap();
  const done = page.getByText("Lesson 1 is done.");
  const asking = page.locator(".keypad, button.option").first();
  const onward = page.locator(".dock .primary");
  await page.locator(".entry").first().waitFor();
  while (!(await done.isVisible())) {
    const before = await page.locator("main").textContent();
    if (await asking.isVisible()) await answerQuestion(page);
    else await onward.tap();
    await expect(page.locator("main")).not.toHaveText(`${before}`);
  }
  await open(page, "#/lessons", ".row");
  await expect(page.locator(".row").first()).toContainText("Done");
});

test("generated questions are asked, and the stats chart them", async ({ page }) => {
  await open(page, "#/study", ".today");
  await page.getByRole("button", { name: "Fresh situations" }).tap();
  await answerQuestion(page);
  await open(page, "#/stats", ".calendar");
  await expect(page.locator(".calendar")).toHaveAccessibleName(/^Answers on 1 of/);
  await expect(page.locator(".days-ahead > div")).toHaveCount(7);
});

test("an exam resumes after a reload, with its answers and marks", async ({ page }) => {
  await open(page, "#/exams", ".panel");
  await button(page, "Sit Apprentice").tap();
  await giveAnswer(page);
  await page.getByRole("heading", { name: "Question 2 of 20" }).waitFor();
  await expect(page.locator(".feedback")).toHaveCount(0);
  await button(page, "Mark").tap();
  await expect(button(page, "Mark")).toHaveAttribute("aria-pressed", "true");
  await page.reload();
  await expect(page.getByRole("heading", { name: "Question 2 of 20" })).toBeVisible();
  await expect(page.getByRole("timer")).toHaveText(/^(30|2\d):\d\d$/);
  await button(page, "All answers").tap();
  await expect(page.locator(".answer-sheet .given b")).toHaveText(["1"]);
  await expect(page.locator(".answer-sheet .marked b")).toHaveText(["2*"]);
  await button(page, "Finish").tap();
  await page.getByText(/19 unanswered/).waitFor();
  await button(page, "Finish").tap();
  await expect(page.locator(".score")).toContainText("Not passed");
});

test("the plan can be set, and profiles keep apart", async ({ page }) => {
  await open(page, "#/plan", "form.panel");
  await page.getByLabel("Questions a day").fill("7");
  await button(page, "Save the plan").tap();
  await page.locator("form.panel").getByText(/Today/).first().waitFor();
  await open(page, "#/study", ".today");
  await expect(page.locator(".today")).toContainText("7 new");

  await open(page, "#/plan", "form.panel");
  await page.getByLabel("New profile").fill("blair");
  await button(page, "Add").tap();
  await expect(page.getByLabel("Questions a day")).toHaveValue("30");
  const date = new Date(Date.now() + 90 * 86_400_000).toISOString().slice(0, 10);
  await page.getByLabel("Exam date").fill(date);
  await button(page, "Save the plan").tap();
  await page.locator("form.panel").getByText(/Today/).first().waitFor();
  await page.reload();
  await expect(page.getByLabel("Exam date")).toHaveValue(date);
  await button(page, "default").tap();
  await expect(page.getByLabel("Questions a day")).toHaveValue("7");
});

test("the coach places, plans by minutes, and compares profiles", async ({ page }) => {
  await open(page, "#/study", ".today");
  await page.getByRole("button", { name: "Placement test" }).tap();
  await expect(page.getByRole("heading", { name: "Question 1 of 24" })).toBeVisible();
  await command(page, OVERWHELM, ".question");
  await page.locator(".question").getByRole("link", { name: "Wampa" }).first().tap();
  await expect(sheet(page).locator(".entry > h2").first()).toContainText("Wampa");
  await button(page, "Close").tap();
  await answerQuestion(page);

  await open(page, "#/plan", "form.panel");
  await page.getByLabel("Or minutes a day").fill("15");
  await button(page, "Save the plan").tap();
  await page.locator("form.panel").getByText(/Today/).first().waitFor();
  await page.reload();
  await expect(page.getByLabel("Or minutes a day")).toHaveValue("15");

  await open(page, "#/study", ".today");
  await button(page, "Compare profiles").tap();
  await expect(page.getByRole("table").first()).toContainText("default");
});

test("harder situations are asked, marked and counted", async ({ page }) => {
  await open(page, "#/study", ".today");
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      if (message.job.call?.options?.hard) document.body.dataset.asked = "hard";
      postMessage.call(this, message);
    };
  });
  await button(page, /^Harder situations/).tap();
  await expect(page.locator("body")).toHaveAttribute("data-asked", "hard");
  await answerQuestion(page);
  await expect(page.locator(".feedback")).toContainText("answer computed by the rules core");
  await expect(page.locator(".feedback")).toContainText("swu:generated/");
  await expectAnswers(page, 1);
});
