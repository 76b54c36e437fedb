// The WebAssembly, in which long and size_t have 32 bits, gives what the native program gives.
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { expect } from "@playwright/test";
import { HOME } from "../src/messages.ts";
import { findBlock, flatten, type Screen, type ScreenCall, textOf } from "../src/screen.ts";
import type { Core } from "../src/worker/core.ts";
import { screenOf, startInNode } from "../tools/node-core.ts";
import { TAR } from "../tools/places.ts";
import { test } from "./fixtures.ts";

const BATCH = 50;
const SEEDS = ["1", "4294967297", "9007199254740993"];

let core: Core;
test.beforeEach(async () => {
  core = await startInNode(new Uint8Array(readFileSync(TAR)));
});

const call = (request: ScreenCall): Screen => screenOf(core, request);

/** Each of the values that the command would print. */
function printed(words: string[]): unknown[] {
  return flatten(call({ line: words.join(" ") }).blocks)
    .filter(({ type }) => type === "data" || type === "file")
    .map(({ data, text }) => data ?? JSON.parse(`${text}`));
}

const json = (words: string[]): unknown => printed(words)[0];

test("every shipped situation has the same trace and outcomes", ({ terminal }) => {
  test.slow();
  const listed = json(["list", "--kind", "situation", "--json"]) as { id: string }[];
  expect(listed.length).toBeGreaterThan(1000);
  for (let first = 0; first < listed.length; first += BATCH) {
    const ids = listed.slice(first, first + BATCH).map(({ id }) => id);
    for (const mode of [[], ["--outcomes"]]) {
      const words = ["sim", "--json", ...mode, ...ids];
      const native = terminal
        .run(words)
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line));
      const here = printed(words);
      expect(here.length).toBe(ids.length);
      // Playwright's own comparison is too slow for so much, and is kept for showing a difference.
      if (!isDeepStrictEqual(here, native)) expect(here).toEqual(native);
    }
  }
});

test("a seed picks and generates the same questions", ({ terminal }) => {
  for (const game of ["swu", "swccg", "rebellion", "campaign"])
    for (const seed of SEEDS)
      for (const kind of [[], ["--generated"]]) {
        const words = [
          "export",
          "--json",
          "--game",
          game,
          "--count",
          "15",
          "--seed",
          seed,
          ...kind,
        ];
        expect(json(words), words.join(" ")).toEqual(JSON.parse(terminal.run(words)));
      }
});

test("a seeded quiz asks the same, with its options in the same order", ({ terminal }) => {
  const squeezed = (text: string): string => text.replace(/\s+/g, "");
  for (const seed of SEEDS) {
    const words = ["quiz", "--count", "20", "--seed", seed];
    let rest = squeezed(terminal.run(words, "skip\n".repeat(20)));
    let asked = 0;
    for (
      let screen = call({ line: words.join(" ") });
      screen.activity;
      screen = call({ action: "skip" })
    ) {
      asked++;
      // Only the page links a question's cards; the terminal opens them with `cards`.
      const blocks = findBlock(screen.blocks, "question")?.blocks ?? [];
      const lines = blocks.filter(({ role }) => role !== "cards");
      for (const line of lines.filter(({ type }) => type === "text" || type === "option")) {
        const text = squeezed(`${line.label ?? ""}${textOf(line)}`);
        expect(rest).toContain(text);
        rest = rest.slice(rest.indexOf(text) + text.length);
      }
    }
    expect(asked).toBe(20);
  }
});

test("look-up ranks alike, through the index as it was shipped", ({ terminal }) => {
  for (const query of ["excess damage", "darth vadr", "pilot leader defeated", "late"]) {
    const words = ["lookup", "--json", ...query.split(" ")];
    expect(json(words)).toEqual(JSON.parse(terminal.run(words)));
  }
  expect(core.disk.list(`${HOME}/cache`), "a rebuilt index").toEqual([]);
});
