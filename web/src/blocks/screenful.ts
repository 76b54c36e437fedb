// While someone types, each result is replaced before they could scroll it. So only what fills the
// screen is drawn at once, and the rest when they pause or reach for it.
import type { RefObject } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Block, textOf } from "../screen.ts";

// In pixels. Each is less than the truth, so that the screen is sure to be filled.
const LETTER = 6.8;
const LINE = 21;
const PADDING = 24;
const MARGINS = 60;
const BARS = 170;
const WIDEST = 736;

const PAUSE_MS = 300;
const REACHING = ["scroll", "pointerdown", "focusin"];

const measure = () => ({
  width: Math.min(innerWidth, WIDEST) - MARGINS,
  height: innerHeight - BARS,
});

/** Kept, since asking for the window's size makes the browser lay the page out. */
let pane = measure();
addEventListener("resize", () => {
  pane = measure();
});

/** The blocks that start within the height. It is the same array if they all do. */
function firstScreenful(blocks: Block[], width: number, height: number): Block[] {
  let room = height;
  const within = (list: Block[], divisible: boolean): Block[] => {
    const kept: Block[] = [];
    for (const block of list) {
      if (room <= 0 && divisible) return kept;
      if (block.type !== "hint") room -= LINE * Math.ceil((textOf(block).length * LETTER) / width);
      if (block.type === "hit" || block.type === "link") room -= PADDING;
      const inner = block.blocks && within(block.blocks, block.type !== "hit");
      kept.push(inner === block.blocks ? block : { ...block, blocks: inner, whole: block });
    }
    return kept.every((block, place) => block === list[place]) ? list : kept;
  };
  return within(blocks, true);
}

/** `whole` is for blocks that replace others where the user has scrolled to. */
export function useScreenfulFirst(
  blocks: Block[],
  scroller: RefObject<HTMLElement>,
  whole: boolean,
): Block[] {
  const [finished, setFinished] = useState<Block[]>();
  const first = useMemo(
    () => (whole ? blocks : firstScreenful(blocks, pane.width, pane.height)),
    [blocks],
  );
  useEffect(() => {
    if (first === blocks) return;
    const element = scroller.current;
    const finish = (): void => setFinished(blocks);
    const timer = setTimeout(finish, PAUSE_MS);
    for (const name of REACHING) element?.addEventListener(name, finish, { passive: true });
    return () => {
      clearTimeout(timer);
      for (const name of REACHING) element?.removeEventListener(name, finish);
    };
  }, [blocks]);
  return finished === blocks ? blocks : first;
}
