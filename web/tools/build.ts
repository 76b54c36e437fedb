// Makes build-web/site from the WebAssembly that scripts/web has built. A bundle's name holds its
// hash, and each bundle is told the names of those that it loads, so versions never mix.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { licences } from "./licences.ts";
import { makePack } from "./pack.ts";
import { EMSCRIPTEN, SITE, WEB } from "./places.ts";
import { POLICY } from "./policy.ts";

const constants: Record<string, string> = {};

function tell(name: string, value: unknown): void {
  constants[name] = JSON.stringify(value);
}

function hashOf(...parts: Uint8Array[]): string {
  const hash = createHash("sha256");
  for (const part of parts) hash.update(part);
  return hash.digest("hex").slice(0, 12);
}

/** Returns the name of the bundle. */
async function bundle(entry: string, options: BuildOptions = {}): Promise<string> {
  const { metafile } = await build({
    entryPoints: [entry],
    absWorkingDir: WEB,
    outdir: SITE,
    entryNames: "[name]-[hash]",
    bundle: true,
    minify: true,
    // Browsers keep the compiled code of a plain script sooner than a module's.
    format: "iife",
    target: ["chrome110", "safari16.4", "firefox115"],
    alias: { emscripten: EMSCRIPTEN },
    loader: { ".woff2": "file" },
    define: constants,
    logLevel: "warning",
    ...options,
    metafile: true,
  });
  const [path] = Object.entries(metafile.outputs).find(([, output]) => output.entryPoint) ?? [""];
  return basename(path);
}

const { pack, files } = await makePack();
const packName = `pack-${hashOf(pack)}.tar.xz`;
rmSync(SITE, { recursive: true, force: true });
cpSync(join(WEB, "public"), SITE, { recursive: true });
writeFileSync(join(SITE, "licences.txt"), licences());

tell("POLICY", POLICY);
tell("PACK", { name: packName, bytes: pack.length });
tell("PACK_FILES", files);
const pdfReader = await bundle("src/pdf/text.ts", { entryNames: "pdf-[hash]", format: "esm" });
tell("PDF_READER", pdfReader);
tell("WORKER", await bundle("src/worker/worker.ts"));
const page = readFileSync(join(WEB, "index.html"), "utf8")
  .replace("$POLICY", POLICY)
  .replace("$SCRIPT", await bundle("src/main.tsx"))
  .replace("$STYLE", await bundle("src/styles/page.css"));
writeFileSync(join(SITE, "index.html"), page);

const shell = readdirSync(SITE)
  .filter((name) => name !== pdfReader)
  .sort();
tell("SHELL", {
  version: hashOf(...shell.map((name) => readFileSync(join(SITE, name)))),
  files: shell.map((name) => (name === "index.html" ? "./" : name)),
});
await bundle("src/worker/service.ts", { entryNames: "[name]" });
writeFileSync(join(SITE, packName), pack);
