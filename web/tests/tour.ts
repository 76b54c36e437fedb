// Every screen of the page, and how to reach it. The accessibility test and the screenshots both
// take this tour, in order, in one tab.
import type { Page } from "@playwright/test";
import {
  answerQuestion,
  answerUntilRuled,
  button,
  command,
  open,
  record,
  SHORT_DECK,
  search,
  sheet,
  step,
} from "./helpers.ts";

export const TOUR: Record<string, (page: Page) => Promise<unknown>> = {
  start: (page) => page.getByText("What is the call?").waitFor(),
  results: (page) => search(page, "overwhelm shield"),
  entry: (page) => open(page, "#/show/swu:7.5.7", ".entry"),
  card: (page) => open(page, "#/show/swu:card/darth-vader-dark-lord-of-the-sith", ".numbers"),
  policy: (page) => open(page, "#/show/swu:policy/3.2", ".entry :text('Default penalty')"),
  recent: (page) => open(page, "#/", ".finder .links"),
  judge: (page) => open(page, "#/judge", ".segments"),
  async call(page) {
    await page.getByLabel("What happened?").fill("drew an extra card");
    await button(page, "Rule").click();
    await page.locator(".choice").waitFor();
  },
  ruling: (page) => answerUntilRuled(page),
  try: (page) => open(page, "#/try", "form.panel"),
  meeting: (page) => open(page, "#/try/no glory on chewbacca", ".meeting"),
  async deck(page) {
    await open(page, "#/deck", "textarea");
    await page.getByLabel("The list").fill(SHORT_DECK);
  },
  async "deck check"(page) {
    await button(page, "Check the list").click();
    await page.locator(".deck-pile .row").first().click();
  },
  async "new event"(page) {
    await open(page, "#/event", "form.panel");
    await page.getByLabel("Name").fill("Autumn Showdown");
    await page.getByLabel("Players").fill("24");
    await page.getByText("Swiss rounds").waitFor();
  },
  async event(page) {
    await button(page, "Start the event").click();
    await record(page, "Round", {});
    await record(page, "Extend", { Table: "4", Minutes: "3" });
    await page.locator(".table-clock").waitFor();
  },
  report: (page) => open(page, "#/report", ".report"),
  study: (page) => open(page, "#/study", ".today b:text-is('0')"),
  lessons: (page) => open(page, "#/lessons", ".row"),
  async lesson(page) {
    await button(page, "Take the next lesson").click();
    await page.locator(".entry").first().waitFor();
  },
  topics: (page) => open(page, "#/topics", ".row"),
  question: (page) => command(page, "quiz swu:q/overwhelm-into-shield", ".question"),
  feedback: (page) => answerQuestion(page),
  async peek(page) {
    await page.locator(".feedback .cite").first().click();
    await sheet(page).locator(".entry").waitFor();
  },
  async walk(page) {
    await button(page, "Close").click();
    await button(page, "Play it out").click();
    await page.locator(".dock .primary", { hasText: /step/i }).click();
    await page.locator(".trace").waitFor();
  },
  async score(page) {
    await command(page, "quiz --count 6 --seed 4 --game swu", ".question");
    for (let number = 1; number <= 6; number++) {
      await page.getByRole("heading", { name: `Question ${number} of` }).waitFor();
      await answerQuestion(page);
      await page.locator(".dock .primary").click();
    }
    await page.locator(".score").waitFor();
  },
  exams: (page) => open(page, "#/exams", ".panel"),
  exam: (page) => command(page, "exam apprentice --seed 1", ".question"),
  async "answer sheet"(page) {
    await button(page, "All answers").click();
    await page.locator(".answer-sheet").waitFor();
  },
  async "exam report"(page) {
    await button(page, "Finish").click();
    await page.getByText(/unanswered\./).waitFor();
    await button(page, "Finish").click();
    await button(page, "Done").waitFor();
  },
  stats: (page) => open(page, "#/stats", ".calendar"),
  plan: (page) => open(page, "#/plan", "form.panel"),
  "empty board": (page) => open(page, "#/board", ".mat"),
  async "add a card"(page) {
    await button(page, "Add a card").click();
    await sheet(page).getByLabel("Card", { exact: true }).fill("luke");
    await sheet(page).locator(".row").first().waitFor();
  },
  async board(page) {
    await button(page, "Close").click();
    await step(
      page,
      "leader A luke faithful; base A echo base; leader B vader dark lord; base B kestro damage=7; " +
        "unit A wampa damage=1; upgrade A academy training on=a1; unit A alliance x-wing exhausted; " +
        "unit B battlefield marine shields=1; unit B tie/ln fighter experience=2; " +
        "player A resources=4 deck=20; hand A vanquish",
    );
    await page.locator('[data-piece="ah1"]').waitFor();
  },
  async "card on a board"(page) {
    await page.locator('[data-piece="a1"]').click();
    await sheet(page).waitFor();
  },
  aim: (page) => button(page, "Attack with it").click(),
  async trace(page) {
    await page.locator('[data-piece="b1"]').click();
    await page.locator(".trace").waitFor();
  },
  async choice(page) {
    await step(page, "play B vanquish");
    await page.locator(".choice").waitFor();
  },
  async outcomes(page) {
    await button(page, "Try every choice").click();
    await page.locator('[data-role="outcome"]').first().waitFor();
  },
  actions: (page) => button(page, "Act").click(),
  async "board menu"(page) {
    await button(page, "Close").click();
    await button(page, "This board").click();
    await button(page, "Share as a link").waitFor();
  },
  async "twin suns"(page) {
    await button(page, "Twin Suns for 4").click();
    await step(page, "leader C luke faithful; leader C leia alliance general; unit D wampa");
    await page.locator('[data-piece="d1"]').waitFor();
  },
  async "ccg board"(page) {
    await page.getByLabel("Game").selectOption("swccg");
    await page.locator(".counts").first().waitFor();
    await step(
      page,
      "turn dark battle; player dark force=2 destiny=3; player light reserve=5 destiny=4; " +
        "location site light Tatooine: Mos Eisley; place vader Darth Vader at=site; " +
        "place luke Luke Skywalker at=site; battle site",
    );
    await page.locator(".trace").waitFor();
  },
  async "rebellion board"(page) {
    await page.getByLabel("Game").selectOption("rebellion");
    await page
      .getByText(/reputation/)
      .first()
      .waitFor();
    await step(page, "units naboo 2 x-wing, corvette; units sullust star destroyer, 2 tie");
    await page.locator('[data-piece="sullust"]').waitFor();
  },
  async more(page) {
    await page.getByLabel("Game").selectOption("swu");
    await open(page, "#/more", ".segments");
  },
  files: (page) => open(page, "#/files", "form.panel"),
  about: (page) => open(page, "#/about", ".panel + .panel > *"),
  campaigns: (page) => open(page, "#/campaigns", "form.panel"),
  async campaign(page) {
    await page.getByLabel("Name", { exact: true }).fill("Spring league");
    await page.getByLabel("Players, one a line").fill("Alex\nBlair\nCasey");
    await button(page, "Start the campaign").click();
    await button(page, "Pair a round").click();
    await page.getByText("has the bye").waitFor();
  },
  "campaign entry": (page) => button(page, "Record a game").click(),
};
