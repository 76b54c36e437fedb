// The page's end of the worker: jobs go in, and promises of their results come out.
import { signal } from "@preact/signals";
import { HOME, type Job, type NamedFile, type Report, type Storage } from "./messages.ts";
import {
  type Call,
  type CardsCall,
  failure,
  findBlock,
  flatten,
  type Request,
  type Screen,
  type ScreenCall,
} from "./screen.ts";

export type Startup =
  | { stage: "starting" }
  | { stage: "loading"; share: number }
  /** The worker has the pack, and will answer soon. */
  | { stage: "opening" }
  | { stage: "ready"; cached: boolean }
  | { stage: "broken"; message: string };

export const startup = signal<Startup>({ stage: "starting" });
export const storage = signal<Storage>("kept");
/** What long work is doing, while it lasts. */
export const progress = signal<string | undefined>(undefined);
/** True while a job is taking long enough to notice. */
export const slow = signal(false);
/** Counts the times that the worker had to be replaced, which ends every session. */
export const restarts = signal(0);

const PATIENCE_MS = 1200;
const IN_HOME = new RegExp(`${HOME}/(\\w+/)?`, "g");

interface Pending {
  job: Job;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** In the order sent, so the first is the one running. */
const pending = new Map<number, Pending>();
/** Permits that were not revoked. They serve again, since making one means waiting on the browser. */
const permits = new Set<string>();
let revoked: string | undefined;
let lastId = 0;
let patience: ReturnType<typeof setTimeout> | undefined;
let worker = startWorker();

function startWorker(): Worker {
  const started = new Worker(WORKER);
  started.onmessage = (event: MessageEvent<Report>) => receive(event.data);
  started.onerror = () => receive({ report: "broken", message: "the program did not load" });
  return started;
}

function watchForSlowness(): void {
  clearTimeout(patience);
  slow.value = false;
  if (pending.size === 0 || startup.peek().stage !== "ready") return;
  patience = setTimeout(() => {
    slow.value = true;
  }, PATIENCE_MS);
}

function settled(id: number): Pending | undefined {
  const waiting = pending.get(id);
  pending.delete(id);
  progress.value = undefined;
  watchForSlowness();
  if (waiting?.job.job === "call" && waiting.job.permit !== revoked)
    permits.add(waiting.job.permit);
  return waiting;
}

/** After a fault the C library's memory can't be trusted. What was stored is safe. */
function restart(): void {
  worker.terminate();
  worker = startWorker();
  for (const [id, { job }] of pending) worker.postMessage({ id, job });
  restarts.value++;
}

function receive(report: Report): void {
  switch (report.report) {
    case "opening":
      if (startup.value.stage !== "ready") startup.value = { stage: "opening" };
      break;
    case "loading":
      startup.value = { stage: "loading", share: report.share };
      break;
    case "ready":
      startup.value = { stage: "ready", cached: report.cached };
      watchForSlowness();
      break;
    case "broken":
      startup.value = { stage: "broken", message: report.message };
      break;
    case "storage":
      storage.value = report.state;
      break;
    case "progress":
      progress.value = report.text;
      break;
    case "result":
      settled(report.id)?.resolve(report.result);
      break;
    case "fault":
      settled(report.id)?.reject(new Error(report.message));
      if (report.fatal) restart();
      break;
  }
}

function send<T>(job: Job): Promise<T> {
  return new Promise((resolve, reject) => {
    pending.set(++lastId, { job, resolve, reject });
    worker.postMessage({ id: lastId, job });
    if (pending.size === 1) watchForSlowness();
  });
}

/** Resolves to JSON, which crosses from the worker sooner than the objects in it would. */
function sendCall(session: string, call: Call, files: NamedFile[] = []): Promise<string> {
  const [permit = URL.createObjectURL(new Blob())] = permits;
  permits.delete(permit);
  return send({ job: "call", session, call, files, permit });
}

export function cancel(): void {
  const [running] = pending.values();
  if (running?.job.job !== "call") return;
  revoked = running.job.permit;
  URL.revokeObjectURL(revoked);
}

/** Drops the folder of the user's files, which means nothing outside the worker. */
function parseScreen(json: string): Screen {
  const screen: Screen = JSON.parse(json);
  if (json.includes(HOME))
    for (const span of flatten(screen.blocks).flatMap((block) => block.spans ?? []))
      span.text = span.text.replace(IN_HOME, "");
  return screen;
}

export function ask(session: string, call: ScreenCall, files?: NamedFile[]): Promise<Screen> {
  return sendCall(session, call, files).then(parseScreen, (error: Error) =>
    failure(`That could not be done (${error.message}). What you had stored is safe.`),
  );
}

/** For a request that is over when it has been answered. */
export function read(call: ScreenCall, files?: NamedFile[]): Promise<Screen> {
  return ask("reader", call, files);
}

/** What the command prints with --json, or undefined if it fails. */
export async function readData<T>(request: Request): Promise<T | undefined> {
  const screen = await read({ ...request, options: { ...request.options, json: true } });
  return findBlock(screen.blocks, "data")?.data as T | undefined;
}

export async function cardsNamed(
  session: string,
  call: CardsCall,
): Promise<{ name: string; summary?: string }[]> {
  const reply: { candidates?: string[]; summaries?: string[] } = JSON.parse(
    await sendCall(session, call).catch(() => "{}"),
  );
  return (
    reply.candidates?.map((name, place) => ({ name, summary: reply.summaries?.[place] })) ?? []
  );
}

/** The files that the worker keeps. */
export const shelf = {
  list: (folder: string) => send<string[]>({ job: "list", folder }),
  read: (path: string) => send<Uint8Array<ArrayBuffer>>({ job: "read", path }),
  write: (path: string, bytes: Uint8Array) => send<void>({ job: "write", path, bytes }),
  remove: (path: string) => send<void>({ job: "remove", path }),
};
