// Runs the page's jobs one at a time, away from the thread that draws.
import instantiate from "emscripten";
import { INBOX, type Job, type NamedFile, type Report, type Storage } from "../messages.ts";
import type { Call } from "../screen.ts";
import { CONTENT, Core, INDEX, WASM } from "./core.ts";
import type { LentFile } from "./disk.ts";
import { loadPack } from "./pack.ts";
import { Store } from "./store.ts";

declare const self: DedicatedWorkerGlobalScope;

const PROGRESS_INTERVAL_MS = 150;
const PDF_MARK = "%PDF-";

const tell = (report: Report): void => self.postMessage(report);
const messageOf = (error: unknown): string => (error instanceof Error ? error.message : `${error}`);

/** What the C library may ask about the call that it is running. */
let running = { permit: "", lastAsked: 0, pdfs: new Map<Uint8Array, string>() };

// A busy worker gets no messages, but it can see whether an address still works.
function isPermitted(permit: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", permit, false);
    request.send();
    return true;
  } catch {
    return false;
  }
}

function progress(text: string): boolean {
  if (performance.now() - running.lastAsked < PROGRESS_INTERVAL_MS) return true;
  tell({ report: "progress", text });
  if (!isPermitted(running.permit)) return false;
  running.lastAsked = performance.now();
  return true;
}

function pdfText(pdf: Uint8Array): string | undefined {
  for (const [bytes, text] of running.pdfs)
    if (bytes.length === pdf.length && bytes.every((byte, place) => byte === pdf[place]))
      return text;
  return undefined;
}

function pdfReader(): Promise<typeof import("../pdf/text.ts")> {
  return import(new URL(PDF_READER, location.href).href).catch(() => {
    throw new Error("the PDF reader must be downloaded once: reopen swjudge where there is signal");
  });
}

/** pdf.js is asynchronous, so PDFs are read before the call. The C reports a damaged one. */
async function readPdfs(files: NamedFile[]): Promise<void> {
  for (const { name, bytes } of files) {
    if (new TextDecoder().decode(bytes.subarray(0, PDF_MARK.length)) !== PDF_MARK) continue;
    const reader = await pdfReader();
    const text = await reader
      .pdfText(bytes, (page, pages) => progress(`Reading ${name}: page ${page} of ${pages}`))
      .catch(() => undefined);
    if (text !== undefined) running.pdfs.set(bytes, text);
  }
}

let crashed = false;

function callCore(core: Core, session: string, call: Call): string {
  try {
    return core.call(session, call);
  } catch (error) {
    crashed = true;
    throw error;
  }
}

function run(core: Core, job: Job): unknown {
  switch (job.job) {
    case "call":
      for (const path of core.disk.list(INBOX)) core.disk.remove(path);
      for (const { name, bytes } of job.files) core.disk.write(`${INBOX}/${name}`, bytes);
      return callCore(core, job.session, job.call);
    case "list":
      return core.disk.list(job.folder);
    case "read":
      return core.disk.read(job.path);
    case "write":
      return core.disk.write(job.path, job.bytes);
    case "remove":
      return core.disk.remove(job.path);
  }
}

function part(tar: Blob, wanted: string): Blob {
  const [, start = 0, size = 0] = PACK_FILES.find(([name]) => name === wanted) ?? [];
  return tar.slice(start, start + size);
}

const bytesOf = async (blob: Blob): Promise<Uint8Array> => new Uint8Array(await blob.arrayBuffer());

/** The XML is needed only to index it along with a user's imports, so it stays in the cache. */
function contentOf(tar: Blob, index: Uint8Array): LentFile[] {
  const read = (name: string): Uint8Array =>
    name === INDEX
      ? index
      : new Uint8Array(new FileReaderSync().readAsArrayBuffer(part(tar, name)));
  return PACK_FILES.filter(([name]) => name !== WASM).map(([name, , size, seconds]) => ({
    name,
    size,
    modified: seconds * 1000,
    read: () => read(name),
  }));
}

/** The index is read while the WebAssembly is made ready and the user's imports are pulled. */
async function start(): Promise<{ core: Core; store: Store }> {
  const { tar, cached } = await loadPack((share) => tell({ report: "loading", share }));
  tell({ report: "opening" });
  const prepare = async (): Promise<{ core: Core; store: Store }> => {
    const wasmBinary = await bytesOf(part(tar, WASM));
    const core = await Core.start({ instantiate, wasmBinary, hooks: { progress, pdfText } });
    const store = new Store(core.disk);
    await store.pullCorpus();
    return { core, store };
  };
  const [{ core, store }, index] = await Promise.all([prepare(), bytesOf(part(tar, INDEX))]);
  core.disk.lend(CONTENT, contentOf(tar, index));
  tell({ report: "ready", cached, spent: performance.now() });
  return { core, store };
}

const started = start();
started.catch((error) => tell({ report: "broken", message: messageOf(error) }));

/** Without a game, a look-up goes by the user's plan, which is a part of their progress. */
function needsOnlyCorpus(job: Job): boolean {
  if (job.job !== "call" || !("command" in job.call)) return false;
  const { command, options } = job.call;
  return command === "show" || (command === "lookup" && !!options?.game);
}

let toldOfStorage: Storage | undefined;

async function serve(id: number, job: Job): Promise<void> {
  const { core, store } = await started;
  const began = performance.now();
  if (crashed) return; // The page sends the job again, to the worker that replaces this one.
  if (job.job === "call") {
    running = { permit: job.permit, lastAsked: performance.now(), pdfs: new Map() };
    await readPdfs(job.files);
  }
  const work = (): unknown => run(core, job);
  const result = await (needsOnlyCorpus(job) ? store.consult(work) : store.transact(work));
  if (store.state !== toldOfStorage) tell({ report: "storage", state: store.state });
  toldOfStorage = store.state;
  tell({ report: "result", id, result, spent: performance.now() - began });
}

let queue = Promise.resolve();
self.onmessage = ({ data: { id, job } }: MessageEvent<{ id: number; job: Job }>) => {
  queue = queue
    .then(() => serve(id, job))
    .catch((error) => tell({ report: "fault", id, message: messageOf(error), fatal: crashed }));
};
