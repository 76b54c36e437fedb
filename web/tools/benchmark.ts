// The page's figures, for a phone a quarter as fast as this machine, by either of two methods.
//
// By the clock, Chromium throttles the page's thread. It does not throttle workers, so the time
// that the worker takes, with its waits for storage and for a core, is counted four times. That
// needs a quiet machine.
// With --cpu, a figure is four times the CPU time of those two threads, whatever else is running.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { cpus, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium, type Page } from "@playwright/test";
import { command, readyToAnswer, waitUntilOffline } from "../tests/helpers.ts";
import { expectAnswers, storeAnswers } from "../tests/stored.ts";
import { LAUNCH, PHONE } from "./browser.ts";
import { SITE } from "./places.ts";
import { serve } from "./server.ts";

const BY_CPU = process.argv.includes("--cpu");
const THROTTLE = 4;
const STARTS = 5;
const QUESTIONS = 12;
const STORED_ANSWERS = 20_000;
/** Between a result and the next key: a quick typist. */
const PAUSE_MS = 80;
const PATIENCE_MS = 120_000;
const SAMPLE = "sample";
const QUERIES = [
  "overwhelm shield",
  "darth vader",
  "can my leader deploy while exhausted",
  "1.16.5a",
];

/** A time in milliseconds, and how much of it the worker took. */
type Sample = [whole: number, worker: number];

/** Waits for the next sample. Nothing polls the page, as that would be work for its slow thread. */
let awaiting: ((sample: Sample) => void) | undefined;

// It runs in the page. A sample lasts from an event until the frame after its result is drawn.
const STOPWATCH = `
  let waited = 0, watching;
  window.Worker = class extends Worker {
    constructor(...words) {
      super(...words);
      this.addEventListener("message", ({ data }) => { waited += data.spent ?? 0; });
    }
  };
  const watch = (start, sign) => { watching = { start, sign, waited }; };
  new MutationObserver(() => {
    if (!watching || !document.querySelector(watching.sign)) return;
    const { start, waited: before } = watching;
    const worker = waited - before;
    watching = undefined;
    requestAnimationFrame(() => setTimeout(() => console.debug("${SAMPLE}", performance.now() - start, worker)));
  }).observe(document, { subtree: true, childList: true, attributes: true });
  watch(0, "[data-results]");
  addEventListener("input", ({ target, timeStamp }) => {
    if (target.id === "search") watch(timeStamp, "[data-results=" + JSON.stringify(target.value.trim()) + "]");
  }, true);
  addEventListener("click", ({ timeStamp }) => {
    if (document.querySelector(".question") && !document.querySelector(".feedback")) watch(timeStamp, ".feedback");
  }, true);
`;

/** Milliseconds that each of the renderers' page and worker threads has run for. */
async function threadTimes(page: Page): Promise<Map<string, number>> {
  const browser = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await browser?.send("SystemInfo.getProcessInfo")) ?? {};
  await browser?.detach();
  const times = new Map<string, number>();
  for (const { id } of processInfo.filter(({ type }) => type === "renderer")) {
    const tasks = `/proc/${id}/task`;
    try {
      for (const thread of readdirSync(tasks)) {
        const about = (file: string): string => readFileSync(join(tasks, thread, file), "utf8");
        if (thread === `${id}` || about("comm").startsWith("DedicatedWorker"))
          times.set(thread, Number.parseInt(about("schedstat"), 10) / 1e6);
      }
    } catch {
      // It ended meanwhile, so it belonged to an earlier page.
    }
  }
  return times;
}

async function sampleOf(page: Page, act: () => Promise<unknown>): Promise<Sample> {
  await sleep(PAUSE_MS);
  const before = BY_CPU ? await threadTimes(page) : undefined;
  const sample = new Promise<Sample>((resolve, reject) => {
    awaiting = resolve;
    setTimeout(() => reject(new Error("The page drew no result.")), PATIENCE_MS).unref();
  });
  await act();
  const [whole, worker] = await sample;
  if (!before) return [whole, worker];
  const spent = [...(await threadTimes(page))].map(([id, time]) => time - (before.get(id) ?? 0));
  return [THROTTLE * spent.reduce((sum, time) => sum + time, 0), 0];
}

function percentile(times: number[], share: number): string {
  const sorted = [...times].sort((a, b) => a - b);
  return `${sorted[Math.floor(share * (sorted.length - 1))]?.toFixed(0)} ms`;
}

function row(...cells: string[]): void {
  console.log(`| ${cells.slice(0, BY_CPU ? -1 : undefined).join(" | ")} |`);
}

function report(name: string, samples: Sample[]): void {
  const slowed = samples.map(([whole, worker]) => whole + (THROTTLE - 1) * worker);
  const asSeen = samples.map(([whole]) => whole);
  row(name, percentile(slowed, 0.5), percentile(slowed, 0.9), percentile(asSeen, 0.5));
}

function reportDownload(): void {
  const size = (name: string): number => {
    const bytes = readFileSync(join(SITE, name));
    return Math.min(bytes.length, gzipSync(bytes).length);
  };
  const total = (names: string[]): string =>
    (names.reduce((sum, name) => sum + size(name), 0) / 1e6).toFixed(2);
  const names = readdirSync(SITE);
  const first = names.filter((name) => !name.startsWith("pdf-"));
  console.log(`Download: ${total(first)} MB, or ${total(names)} MB with the PDF reader.`);
}

async function starts(page: Page, url: string): Promise<Sample[]> {
  const samples: Sample[] = [];
  for (let run = 0; run < STARTS; run++) {
    await page.goto("about:blank");
    samples.push(await sampleOf(page, () => page.goto(`${url}#/?q=sentinel`)));
  }
  return samples;
}

async function keypresses(page: Page): Promise<Sample[]> {
  const samples: Sample[] = [];
  for (const query of QUERIES) {
    await page.getByRole("searchbox").fill("");
    for (const key of query)
      if (key === " ") await page.keyboard.type(key);
      else samples.push(await sampleOf(page, () => page.keyboard.type(key)));
  }
  return samples;
}

async function feedbacks(page: Page): Promise<Sample[]> {
  const samples: Sample[] = [];
  await command(page, `quiz --game swu --seed 1 --count ${QUESTIONS}`, ".question");
  for (let number = 1; number <= QUESTIONS; number++) {
    await page.getByRole("heading", { name: `Question ${number} of` }).waitFor();
    const { x = 0, y = 0 } = (await (await readyToAnswer(page)).boundingBox()) ?? {};
    await page.mouse.move(-1, -1); // A phone has no pointer for the page to follow.
    samples.push(await sampleOf(page, () => page.touchscreen.tap(x + 20, y + 20)));
    await page.locator(".dock .primary").click();
  }
  return samples;
}

console.log(`${cpus().length} x ${cpus()[0]?.model}, at a load of ${loadavg()[0]?.toFixed(1)}.`);
reportDownload();
const { server, url } = await serve(SITE);
// A profile on disk, as a private window would keep its storage in memory.
const profile = mkdtempSync(join(tmpdir(), "swjudge-benchmark-"));
const context = await chromium.launchPersistentContext(profile, { ...LAUNCH, ...PHONE });
try {
  await context.addInitScript(STOPWATCH);
  const page = await context.newPage();
  page.on("console", (message) => {
    const [name, whole, worker] = message.text().split(" ");
    if (name === SAMPLE) awaiting?.([Number(whole), Number(worker)]);
  });
  page.setDefaultTimeout(PATIENCE_MS);
  await page.goto(url);
  await waitUntilOffline(page);
  const rate = BY_CPU ? 1 : THROTTLE;
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
  row("", "Median", "90th percentile", "Median, with the worker counted once");
  row("---", "---", "---", "---");
  report("from the cache to a search's results", await starts(page, url));
  report("a keypress to its results", await keypresses(page));
  report("an answer to its feedback", await feedbacks(page));
  await storeAnswers(page, STORED_ANSWERS);
  await expectAnswers(page, STORED_ANSWERS + QUESTIONS);
  report("the same, with 20,000 answers stored", await feedbacks(page));
  report("a start, with 20,000 answers stored", await starts(page, url));
} finally {
  await context.close();
  server.close();
  rmSync(profile, { recursive: true });
}
