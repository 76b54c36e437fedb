// The WebAssembly core outside a browser, for the build and the tests.
import { webcrypto } from "node:crypto";
import { readFileSync } from "node:fs";
import { parseTar } from "nanotar";
import type { Screen, ScreenCall } from "../src/screen.ts";
import { CONTENT, Core, WASM } from "../src/worker/core.ts";
import { EMSCRIPTEN } from "./places.ts";

export async function startInNode(pack: Uint8Array): Promise<Core> {
  // Emscripten's module expects a worker, which has these.
  Object.assign(globalThis, { self: globalThis, location: new URL("file:///") });
  if (!("crypto" in globalThis)) Object.assign(globalThis, { crypto: webcrypto });
  const source = readFileSync(EMSCRIPTEN).toString("base64");
  const { default: instantiate } = await import(`data:text/javascript;base64,${source}`);
  const hooks = { progress: () => true, pdfText: () => undefined };
  const files = parseTar(pack).map(({ name, size, attrs, data = new Uint8Array() }) => ({
    name,
    size,
    modified: (attrs?.mtime ?? 0) * 1000,
    read: () => data,
  }));
  const wasmBinary = files.find(({ name }) => name === WASM)?.read() ?? new Uint8Array();
  const content = files.filter(({ name }) => name !== WASM);
  const core = await Core.start({ instantiate, wasmBinary, hooks });
  core.disk.lend(CONTENT, content);
  return core;
}

export function screenOf(core: Core, call: ScreenCall): Screen {
  return JSON.parse(core.call("node", call));
}
