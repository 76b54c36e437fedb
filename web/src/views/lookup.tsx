// One box, its results, and beside or over them the entry that is open.
import { signal } from "@preact/signals";
import { BookOpen, Search, X } from "lucide-preact";
import type { JSX, RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Blocks } from "../blocks/blocks.tsx";
import { Links } from "../blocks/items.tsx";
import { Browsing } from "../blocks/links.tsx";
import { useScreenfulFirst } from "../blocks/screenful.ts";
import { read } from "../engine.ts";
import { type Bookmark, game, recent, starred } from "../remembered.ts";
import { note, route } from "../router.ts";
import type { Block, Screen } from "../screen.ts";
import { Button, Icon, IconButton } from "../ui/controls.tsx";
import { GamePicker } from "../ui/game-picker.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Group, Page } from "../ui/page.tsx";
import { InstallAdvice } from "./more.tsx";
import { ReadingTools, readingTitle, useReading } from "./reading.tsx";

const RESULTS = 10;
const MORE_RESULTS = 50;
const EXAMPLES: Record<string, string[]> = {
  swu: ["Overwhelm and a Shield", "Darth Vader", "1.9.11", "late to a round"],
  swccg: ["attrition", "reacts", "Force drain bonus"],
  rebellion: ["retreat", "subjugation", "Death Star plans"],
  campaign: ["ranks", "capturing a system", "ties"],
};

const query = signal("");

route.subscribe(({ view, query: members }) => {
  if (view === "") query.value = members.get("q") ?? "";
});

function lookUp(words: string, limit: number): Promise<Screen> {
  return read({ command: "lookup", words: [words], options: { game: game.peek(), limit } });
}

/**
 * The first look-up is the slowest, as it opens the index. So it starts before the page is drawn,
 * with the words in the address or, before anyone types, with a card's name.
 */
let opening = route.peek().view === "" ? openingLookUp(query.peek().trim()) : undefined;

function openingLookUp(words: string): { words: string; game: string; screen: Promise<Screen> } {
  return { words, game: game.peek(), screen: lookUp(words || "vader", RESULTS) };
}

function screenFor(words: string, limit: number): Promise<Screen> {
  const early = opening;
  opening = undefined;
  return early?.words === words && early.game === game.peek() ? early.screen : lookUp(words, limit);
}

function search(words: string): void {
  if (route.value.view === "") note(words ? `#/?q=${encodeURIComponent(words)}` : "#/");
  query.value = words;
}

/** The arrows walk from the box down through the results. */
function moveFocus(event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  const stops = ["#search", ".finder :is(.hit, .row)"].flatMap((selector) => [
    ...document.querySelectorAll<HTMLElement>(selector),
  ]);
  const place = stops.indexOf(event.target as HTMLElement);
  if (place < 0) return;
  stops[place + step]?.focus();
  event.preventDefault();
}

function SearchBox(): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const touch = matchMedia("(pointer: coarse)").matches;
  useEffect(() => {
    if (!touch && route.value.view === "") input.current?.focus();
  }, []);
  const enter = (event: KeyboardEvent): void => {
    if (event.key !== "Enter") return;
    if (touch) input.current?.blur();
    else document.querySelector<HTMLElement>(".finder .hit")?.click();
  };
  const clear = (): void => {
    search("");
    input.current?.focus();
  };
  return (
    <search class="search">
      <Icon of={Search} />
      <input
        id="search"
        ref={input}
        type="search"
        aria-label="Look up"
        placeholder="A card, a rule or a question"
        enterkeyhint="search"
        autocomplete="off"
        autocorrect="off"
        autocapitalize="off"
        spellcheck={false}
        value={query.value}
        onInput={(event) => search(event.currentTarget.value)}
        onKeyDown={enter}
      />
      {query.value && <IconButton icon={X} label="Clear" onClick={clear} />}
    </search>
  );
}

function Bookmarks({ title, items }: { title: string; items: Bookmark[] }): JSX.Element | null {
  if (items.length === 0) return null;
  return (
    <Group title={title}>
      <Links all blocks={items.map((item) => ({ type: "link", ...item }))} />
    </Group>
  );
}

function Start(): JSX.Element {
  return (
    <>
      <InstallAdvice />
      <Bookmarks title="Starred" items={starred.value} />
      <Bookmarks title="Recent" items={recent.value} />
      {recent.value.length === 0 && (
        <div class="empty">
          <img src="icon.svg" width="72" height="72" alt="" />
          <b>What is the call?</b>
          <p>Name a card or a keyword, give a rule's number, or ask as a player would.</p>
        </div>
      )}
      <div class="chips centred">
        {EXAMPLES[game.value]?.map((words) => (
          <button type="button" class="chip" key={words} onClick={() => search(words)}>
            {words}
          </button>
        ))}
      </div>
    </>
  );
}

interface HitsProps {
  words: string;
  blocks: Block[];
  /** Missing once there are no more to be had. */
  onMore?(): void;
  scroller: RefObject<HTMLDivElement>;
}

function Hits({ words, blocks, onMore, scroller }: HitsProps): JSX.Element {
  const shown = useScreenfulFirst(blocks, scroller, !onMore);
  const hits = shown === blocks ? blocks.filter(({ type }) => type === "hit").length : 0;
  return (
    <div class="stack" data-results={words}>
      <Blocks blocks={shown} />
      {hits === RESULTS && onMore && <Button onClick={onMore}>More results</Button>}
      {hits > 0 && <p class="dim">In our own words, unless a [source] is named.</p>}
    </div>
  );
}

function Results({ scroller }: Pick<HitsProps, "scroller">): JSX.Element | null {
  const words = query.value.trim();
  const [wantsMoreOf, setWantsMoreOf] = useState("");
  const limit = wantsMoreOf === words ? MORE_RESULTS : RESULTS;
  const found = useLoaded(async () => {
    if (!words) return undefined;
    const screen = await screenFor(words, limit);
    return { words, limit, blocks: screen.blocks };
  }, [words, limit, game.value]);
  // Scrolling makes the browser lay the page out, so it is done only if there is need.
  const moved = useRef(false);
  useEffect(() => {
    scroller.current?.addEventListener("scroll", () => (moved.current = true), { passive: true });
  }, []);
  useLayoutEffect(() => {
    if (moved.current) scroller.current?.scrollTo(0, 0);
    moved.current = false;
  }, [found?.words]);
  // A key redraws the box at once, and the results only when new ones come.
  return useMemo(() => {
    if (!words) return <Start />;
    if (!found) return null;
    const onMore = found.limit === RESULTS ? () => setWantsMoreOf(found.words) : undefined;
    return <Hits words={found.words} blocks={found.blocks} onMore={onMore} scroller={scroller} />;
  }, [found, !words]);
}

function Finder(): JSX.Element {
  const scroller = useRef<HTMLDivElement>(null);
  return (
    <Page
      class="finder"
      title="Look up"
      tools={<GamePicker />}
      dock={<SearchBox />}
      scroller={scroller}
    >
      <Results scroller={scroller} />
    </Page>
  );
}

/** How far each place in the history had been scrolled, for Back. */
const scrolled = new Map<string, number>();

function Reader({ id }: { id: string }): JSX.Element {
  const reading = useReading(id);
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const pane = scroller.current;
    const place = `${history.state?.depth} ${reading?.asked}`;
    const keep = (): unknown => scrolled.set(place, pane?.scrollTop ?? 0);
    pane?.scrollTo(0, scrolled.get(place) ?? 0);
    pane?.addEventListener("scroll", keep);
    return () => pane?.removeEventListener("scroll", keep);
  }, [reading]);
  return (
    <Page
      title={readingTitle(reading)}
      windowTitle={reading?.item?.title}
      parent="#/"
      tools={<ReadingTools item={reading?.item} />}
      scroller={scroller}
    >
      <Blocks blocks={reading?.blocks} />
    </Page>
  );
}

export function LookUp(): JSX.Element {
  const { view, rest } = route.value;
  const open = view === "show" && rest !== "";
  return (
    <Browsing.Provider value={true}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears its links' keys */}
      <div class={open ? "panes reading" : "panes"} onKeyDown={moveFocus}>
        <Finder />
        {open ? (
          <Reader id={rest} />
        ) : (
          <div class="page blank">
            <div class="empty">
              <Icon of={BookOpen} />
              <p>
                Press <kbd>/</kbd> to search, the arrows to pick, and <kbd>Enter</kbd> to read here.
              </p>
            </div>
          </div>
        )}
      </div>
    </Browsing.Provider>
  );
}
