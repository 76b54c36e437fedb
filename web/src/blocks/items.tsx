// Entries and cards, in full, as search results, and as rows that lead to them.
import { Play } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Aspects } from "../board/mats.tsx";
import { type Block, type Span, textOf } from "../screen.ts";
import { Icon, Row } from "../ui/controls.tsx";
import { capitalised } from "../ui/words.ts";
import { Blocks } from "./blocks.tsx";
import { ItemLink, Spans, styled, tagOf, unlinked, useItemLink } from "./links.tsx";

const LINKS_AT_FIRST = 5;
const FIGURES = ["Cost", "Power", "HP", "Deploy", "Ability", "Forfeit", "Destiny"];

function Status({ block }: { block: Block }): JSX.Element | null {
  const { status = "current" } = block;
  return status === "current" ? null : <span class="badge warning">{capitalised(status)}</span>;
}

/** A line's words, without the id and the status that a terminal puts around them. */
function titleSpans(line: Block | undefined, item: Block): Span[] {
  const spans = (line?.spans ?? []).filter(
    ({ style, text }) =>
      !(style === "id" && item.id?.endsWith(text.trim())) && text.trim() !== `[${item.status}]`,
  );
  return spans.length ? unlinked(spans) : [{ text: item.title ?? "" }];
}

function splitHead(block: Block): [Block | undefined, Block[]] {
  const [first, ...rest] = block.blocks ?? [];
  const isHead = first && (first.type === "heading" || textOf(first) === block.id);
  return isHead ? [first, rest] : [undefined, block.blocks ?? []];
}

export function Hit({ block }: { block: Block }): JSX.Element {
  const [head, body] = splitHead(block);
  return (
    <a class="hit" {...useItemLink(block.id ?? "")}>
      <span class="hit-head">
        <span class="hit-title">
          {titleSpans(head, block).map((span) =>
            span.style === "heading" ? span.text : styled(span),
          )}
        </span>
        <Status block={block} />
        <span class="badge">{tagOf(block)}</span>
      </span>
      {body.map((line) => (
        <span class={line.type === "warning" ? "hit-line warning" : "hit-line"}>
          {line.spans?.map(styled)}
        </span>
      ))}
    </a>
  );
}

function LinkRow({ block }: { block: Block }): JSX.Element {
  const tag = tagOf(block);
  const aside = block.kind === "situation" ? <Icon of={Play} /> : undefined;
  return (
    <Row
      {...useItemLink(block.id ?? "", block.kind)}
      aside={aside}
      title={
        <>
          {/\d/.test(tag) && <span class="id">{tag} </span>}
          <Spans spans={titleSpans(block, block)} /> <Status block={block} />
        </>
      }
    />
  );
}

export function Links({ blocks, all: whole }: { blocks: Block[]; all?: boolean }): JSX.Element {
  const examples = ["situation", "question"].includes(blocks[0]?.kind ?? "");
  const [opened, setOpened] = useState(false);
  const all = opened || whole || !examples || blocks.length <= LINKS_AT_FIRST + 1;
  return (
    <div class="list links">
      {(all ? blocks : blocks.slice(0, LINKS_AT_FIRST)).map((block) => (
        <LinkRow key={block.id} block={block} />
      ))}
      {!all && (
        <Row
          title={<span class="id">Show all {blocks.length}</span>}
          aside=""
          onClick={() => setOpened(true)}
        />
      )}
    </div>
  );
}

export function Fields({ blocks }: { blocks: Block[] }): JSX.Element {
  return (
    <dl class="fields">
      {blocks.map((block) => (
        <div>
          <dt>{block.label?.replace(/:$/, "")}</dt>
          <dd>
            {block.label === "Aspects" ? (
              <Aspects names={textOf(block).split(", ")} />
            ) : (
              <Spans spans={block.spans} />
            )}
          </dd>
        </div>
      ))}
    </dl>
  );
}

const isFigure = (block: Block): boolean =>
  block.type === "field" &&
  FIGURES.includes(capitalised(block.label ?? "")) &&
  textOf(block).length < 5;

function Figures({ blocks }: { blocks: Block[] }): JSX.Element {
  return (
    <dl class="numbers">
      {blocks.map((block) => (
        <div>
          <dt>{block.label}</dt>
          <dd>{textOf(block)}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A card's rulings and an entry's links lie below its panel. */
function startsBelow(block: Block, item: Block): boolean {
  return (
    block.type === "section" || (item.type === "card" && ["heading", "entry"].includes(block.type))
  );
}

export function Entry({ block, nested }: { block: Block; nested?: boolean }): JSX.Element {
  const [head, body] = splitHead(block);
  const split = nested ? -1 : body.findIndex((inner) => startsBelow(inner, block));
  const [own, below] = split < 0 ? [body, []] : [body.slice(0, split), body.slice(split)];
  const figures = block.type === "card" ? own.filter(isFigure) : [];
  const Title = nested ? "h3" : "h2";
  const tag = block.kind === "question" ? "Question" : tagOf(block);
  return (
    <>
      <article class={nested ? "subentry" : "panel entry"}>
        <Title>
          <ItemLink id={block.id ?? ""} class="cite">
            {tag}
          </ItemLink>{" "}
          {head?.type === "heading" && block.title} <Status block={block} />
        </Title>
        {figures.length > 0 && <Figures blocks={figures} />}
        <Blocks blocks={own.filter((inner) => !figures.includes(inner))} within={block} />
      </article>
      <Blocks blocks={below} />
    </>
  );
}
