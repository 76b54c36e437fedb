import { signal } from "@preact/signals";
import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { playAddress, runLine } from "../commands.ts";
import { itemAddress } from "../router.ts";
import type { Block, Span } from "../screen.ts";
import { capitalised } from "../ui/words.ts";

/** The items open in the sheet that lets one read without leaving a question or a board. */
export const peeked = signal<string[]>([]);

export function peek(id: string): void {
  peeked.value = [...peeked.value, id];
}

/** True in look-up, where a link turns the page. Elsewhere it peeks. */
export const Browsing = createContext(false);
/** Runs a suggested command. A view that keeps a file has its own way. */
export const Runner = createContext(runLine);

export function useItemLink(
  id: string,
  kind?: string,
): { href: string; onClick(e: MouseEvent): void } {
  const browsing = useContext(Browsing);
  const plays = kind === "situation";
  return {
    href: plays ? playAddress(id) : itemAddress(id),
    onClick(event) {
      if (browsing || plays || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      peek(id);
    },
  };
}

export function ItemLink(props: {
  id: string;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <a class={props.class} {...useItemLink(props.id)}>
      {props.children}
    </a>
  );
}

/** What an item goes by: "7.5.11", "Policy 3.2", or else its kind. */
export function tagOf({ id = "", kind = "" }: Pick<Block, "id" | "kind">): string {
  const [, part, number] = /:(?:([a-z]+)\/)?(\d[\d.]*[a-z]?(?:@.*)?)$/.exec(id) ?? [];
  if (!number) return capitalised(kind);
  return part ? `${capitalised(part)} ${number}` : number;
}

const COMMAND_LABELS: Record<string, string> = {
  sim: "Play it out",
  learn: "Take the lesson",
  quiz: "Take a quiz",
};

/** A span's text in its style, leading nowhere. */
export function styled({ text, style = "plain" }: Span): JSX.Element | string {
  if (style === "plain") return text;
  if (style === "match") return <mark>{text}</mark>;
  return style === "heading" ? <b>{text}</b> : <span class={style}>{text}</span>;
}

function Link({ span }: { span: Span }): JSX.Element {
  const runner = useContext(Runner);
  const { text, item, command = "", style } = span;
  if (item && style === "id") {
    const [, before = "", label = text, after = ""] = /^(\s*)\[?(.*?)\]?(\s*)$/s.exec(text) ?? [];
    return (
      <>
        {before}
        <ItemLink id={item} class="cite">
          {label}
        </ItemLink>
        {after}
      </>
    );
  }
  if (item) return <ItemLink id={item}>{text}</ItemLink>;
  return (
    <button type="button" class="command-link" onClick={() => runner(command)}>
      {COMMAND_LABELS[command.split(" ")[0] ?? ""] ?? text}
    </button>
  );
}

export function Spans({ spans = [] }: { spans?: Span[] }): JSX.Element {
  return (
    <>{spans.map((span) => (span.item || span.command ? <Link span={span} /> : styled(span)))}</>
  );
}

/** For text inside something that is itself a link or a button. */
export function unlinked(spans: Span[] = []): Span[] {
  return spans.map(({ text, style }) => ({ text, style }));
}
