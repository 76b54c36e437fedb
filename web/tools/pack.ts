// Makes the pack that src/worker/pack.ts downloads. The index repeats most of the XML, so with a
// window that spans both, the XML costs little.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createTar, parseTar, type TarFileInput } from "nanotar";
import { flatten, textOf } from "../src/screen.ts";
import { INDEX, WASM } from "../src/worker/core.ts";
import { screenOf, startInNode } from "./node-core.ts";
import { BUILD, ROOT, TAR } from "./places.ts";

const FOLDERS = ["cards", "rulings", "questions", "schema"];
const LONGEST_TAR_NAME = 100;

function filesBelow(folder: string): string[] {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const name = `${folder}/${entry.name}`;
    return entry.isDirectory() ? filesBelow(name) : [name];
  });
}

function member(name: string, data: Uint8Array, mtime = 1000): TarFileInput {
  if (name.length >= LONGEST_TAR_NAME) throw new Error(`${name}: the path is too long to pack`);
  return { name, data, attrs: { mtime } };
}

/** Where each file lies in the tar file, so that the worker need not read through it. */
function listing(tar: Uint8Array): typeof PACK_FILES {
  return parseTar(tar).map(({ name, data, size, attrs }) => [
    name,
    (data?.byteOffset ?? 0) - tar.byteOffset,
    size,
    attrs?.mtime ?? 0,
  ]);
}

export async function makePack(): Promise<{ pack: Buffer; files: typeof PACK_FILES }> {
  const level = process.env.SWJUDGE_PACK_LEVEL ?? "6";
  const packed = join(BUILD, `pack-${level}.xz`);
  const wasm = join(BUILD, "wasm", WASM);
  const names = FOLDERS.flatMap(filesBelow).sort();
  const inputs = [wasm, ...names.map((name) => join(ROOT, name))];
  const stamp = inputs.map((path) => `${path} ${statSync(path).mtimeMs}\n`).join("");
  const stampFile = `${packed}.inputs`;
  const listFile = `${packed}.json`;
  const result = () => ({
    pack: readFileSync(packed),
    files: JSON.parse(readFileSync(listFile, "utf8")),
  });
  if ([stampFile, listFile].every(existsSync) && readFileSync(stampFile, "utf8") === stamp)
    return result();

  const members = names.map((name) => member(name, readFileSync(join(ROOT, name))));
  members.unshift(member(WASM, readFileSync(wasm)));
  const core = await startInNode(createTar(members));
  const index = `/${INDEX}`;
  const made = screenOf(core, { command: "check", options: { "write-index": index } });
  if (made.status !== "done") throw new Error(flatten(made.blocks).map(textOf).join("\n"));
  members.push(member(INDEX, core.disk.read(index), core.disk.modified(index)));
  const tar = createTar(members);
  writeFileSync(TAR, tar);
  writeFileSync(listFile, JSON.stringify(listing(tar)));
  const method = `--lzma2=preset=${level},dict=32MiB,pb=0,lc=4`;
  const words = ["--stdout", "--threads=1", "--check=crc32", method, TAR];
  writeFileSync(packed, execFileSync("xz", words, { maxBuffer: Infinity }));
  writeFileSync(stampFile, stamp);
  return result();
}
