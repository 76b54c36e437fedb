// Draws any screen. A block of a type that is not known here is drawn as its paragraph and the
// blocks inside it, so a new command works on the page before it has a view of its own.
import { ArrowRight, Download, Info, TriangleAlert } from "lucide-preact";
import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { Board } from "../board/board.tsx";
import { type Block, textOf } from "../screen.ts";
import { saveFile } from "../transfer.ts";
import { Button, Icon, Row } from "../ui/controls.tsx";
import { capitalised } from "../ui/words.ts";
import { Bars, Calendar, Columns, Score } from "./charts.tsx";
import { Entry, Fields, Hit, Links } from "./items.tsx";
import { Clocks, Deck, DeckCounter, Meeting, Ruling } from "./judging.tsx";
import { Runner, Spans, unlinked } from "./links.tsx";
import { AnswerSheet, Feedback, Options, Question } from "./question.tsx";
import { Trace } from "./trace.tsx";

/** These are drawn together with their neighbours of the same type. */
const RUNS: Record<string, (props: { blocks: Block[] }) => JSX.Element> = {
  link: (props) => <Links {...props} />,
  field: (props) => <Fields {...props} />,
  option: (props) => <Options {...props} />,
  bar: (props) => <Bars {...props} />,
  item: Items,
  offer: Offers,
  hit: ({ blocks }) => (
    <div class="list">
      {blocks.map((block) => (
        <Hit block={block} />
      ))}
    </div>
  ),
};

/** The sections that have a design of their own, by role. */
const SECTIONS: Record<string, (props: { block: Block }) => JSX.Element> = {
  ruling: (props) => <Ruling {...props} />,
  meeting: (props) => <Meeting {...props} />,
  deck: (props) => <Deck {...props} />,
  layout: (props) => <DeckCounter {...props} />,
  clocks: (props) => <Clocks {...props} />,
};

/** Paragraphs that each run a command as a whole. */
function Offers({ blocks }: { blocks: Block[] }): JSX.Element {
  const runner = useContext(Runner);
  return (
    <div class="list links">
      {blocks.map(({ spans, command = "" }) => (
        <Row title={<Spans spans={unlinked(spans)} />} onClick={() => runner(command)} />
      ))}
    </div>
  );
}

const runType = (block: Block): string =>
  block.type === "text" && block.command ? "offer" : block.type;

function Items({ blocks }: { blocks: Block[] }): JSX.Element {
  return (
    <div class="items">
      {blocks.map(({ label = "", style = "", spans }) => (
        <>
          <span class={`label ${style}`}>{label.trim() === "-" ? "•" : label.trim()}</span>
          <p>
            <Spans spans={spans} />
          </p>
        </>
      ))}
    </div>
  );
}

function Grid({ block }: { block: Block }): JSX.Element {
  const [header, ...rows] = block.blocks ?? [];
  const cells = (row: Block | undefined, Cell: "th" | "td"): JSX.Element => (
    <tr>
      {row?.blocks?.map((cell) => {
        const Tag = textOf(cell).trim() ? Cell : "td";
        return (
          <Tag>
            <Spans spans={cell.spans} />
          </Tag>
        );
      })}
    </tr>
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <div class="grid" tabIndex={0}>
      <table>
        <thead>{cells(header, "th")}</thead>
        <tbody>{rows.map((row) => cells(row, "td"))}</tbody>
      </table>
    </div>
  );
}

function Chart({ block }: { block: Block }): JSX.Element {
  const { role, label, blocks = [] } = block;
  return (
    <>
      {label && <h2 class="heading">{label}</h2>}
      <div class="panel">
        {role === "calendar" && <Calendar block={block} />}
        {role === "forecast" && <Columns blocks={blocks} />}
        {role !== "calendar" && role !== "forecast" && <Blocks blocks={blocks} within={block} />}
      </div>
    </>
  );
}

function Next({ block }: { block: Block }): JSX.Element {
  const runner = useContext(Runner);
  const reason = (block.reason ?? textOf(block)).replace(/; to go on$/, ": go on");
  return (
    <Button icon={ArrowRight} onClick={() => runner(block.command ?? "")}>
      {capitalised(reason)}
    </Button>
  );
}

function Callout({ block }: { block: Block }): JSX.Element {
  const notice = block.type === "notice";
  return (
    <div class={notice ? "callout" : "callout caution"} role={notice ? "status" : undefined}>
      <Icon of={notice ? Info : TriangleAlert} />
      <p>
        <Spans spans={block.spans} />
      </p>
    </div>
  );
}

function Paragraph({ block }: { block: Block }): JSX.Element | null {
  if (!block.spans) return null;
  const faint = block.spans.every((span) => span.style === "dim");
  return (
    <p class={`paragraph ${faint ? "dim" : ""}`} data-role={block.role}>
      {block.label && <b>{block.label} </b>}
      <Spans spans={block.spans} />
    </p>
  );
}

interface OneProps {
  block: Block;
  siblings: Block[];
  within?: Block;
}

function One({ block, siblings, within }: OneProps): JSX.Element | null {
  const partner = (type: string, direction: number): Block | undefined => {
    const place = siblings.indexOf(block);
    const others = direction > 0 ? siblings.slice(place + 1) : siblings.slice(0, place).reverse();
    const nearest = others.find((other) => other.type === type || other.type === block.type);
    return nearest?.type === type ? nearest : undefined;
  };
  if (block.role === "score") return <Score block={block} />;
  const Section = block.type === "section" && SECTIONS[block.role ?? ""];
  if (Section) return <Section block={block} />;
  switch (block.type) {
    case "heading":
      return (
        <h2 class="heading">
          <Spans spans={block.spans} />
        </h2>
      );
    case "warning":
    case "notice":
      return <Callout block={block} />;
    case "entry":
    case "card":
      return <Entry block={block} nested={within?.type === "entry" || within?.type === "card"} />;
    case "question":
    case "choice":
      return <Question block={block} feedback={partner("feedback", 1)} />;
    case "feedback":
      return <Feedback block={block} question={partner("question", -1)} />;
    case "sheet":
      return <AnswerSheet block={block} />;
    case "trace":
      return <Trace block={block} />;
    case "board":
      return <Board areas={block.board ?? []} />;
    case "chart":
      return <Chart block={block} />;
    case "table":
      return <Grid block={block} />;
    case "next":
      return <Next block={block} />;
    case "data":
      return <pre>{JSON.stringify(block.data, null, 1)}</pre>;
    case "file":
      return (
        <Button
          icon={Download}
          onClick={() => saveFile(block.name ?? "swjudge.txt", block.text ?? "")}
        >
          Save {block.name}
        </Button>
      );
    default:
      if (!block.blocks) return <Paragraph block={block} />;
      return (
        <div class="stack section" data-role={block.role}>
          <Paragraph block={block} />
          <Blocks blocks={block.blocks} within={block} />
        </div>
      );
  }
}

function inRuns(blocks: Block[]): Block[][] {
  const runs: Block[][] = [];
  for (const block of blocks) {
    const run = runs.at(-1);
    const type = runType(block);
    if (run?.[0] && runType(run[0]) === type && type in RUNS) run.push(block);
    else runs.push([block]);
  }
  return runs;
}

/** A block's own state, such as a half-made answer, must not pass to the one that replaces it. */
const keys = new WeakMap<Block, number>();
let lastKey = 0;

function keyOf(block: Block): number | string {
  // Results have no state, and new ones are drawn sooner over the old.
  if (block.type === "hit") return block.type;
  if (block.whole) return keyOf(block.whole);
  if (!keys.has(block)) keys.set(block, ++lastKey);
  return keys.get(block) ?? 0;
}

export function Blocks({ blocks = [], within }: { blocks?: Block[]; within?: Block }): JSX.Element {
  const shown = blocks.filter((block) => block.type !== "gap" && block.type !== "hint");
  return (
    <>
      {inRuns(shown).map((run) => {
        const [block] = run as [Block];
        const Run = RUNS[runType(block)];
        return Run ? (
          <Run key={keyOf(block)} blocks={run} />
        ) : (
          <One key={keyOf(block)} block={block} siblings={shown} within={within} />
        );
      })}
    </>
  );
}
