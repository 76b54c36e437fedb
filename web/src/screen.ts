// The session's JSON, as docs/session.md describes it.

export type OptionValue = string | number | boolean | null | undefined | string[];

export interface Request {
  command: string;
  words?: string[];
  options?: Record<string, OptionValue>;
}

export type ScreenCall = Request | { line: string } | { action: string; text?: string };
export type CardsCall = { cards: string; types?: string };
export type Call = ScreenCall | CardsCall;

export interface Span {
  text: string;
  style?: string;
  item?: string;
  command?: string;
}

export interface Block {
  type: string;
  id?: string;
  role?: string;
  label?: string;
  style?: string;
  indent?: number;
  spans?: Span[];
  blocks?: Block[];
  /** Set by the page, on a copy that has only the first of the blocks inside. */
  whole?: Block;

  game?: string;
  kind?: string;
  title?: string;
  status?: string;
  reason?: string;
  command?: string;

  form?: "choice" | "multi" | "boolean" | "number" | "order";
  number?: number;
  total?: number;
  marked?: boolean;
  given?: string;
  key?: string;
  answer?: string;
  correct?: boolean;

  player?: string;
  cite?: string;
  depth?: number;
  choice?: boolean;
  board?: Piece[];

  right?: number;
  answered?: number;
  passed?: boolean;

  share?: number;
  topic?: string;
  seen?: number;
  date?: string;
  answers?: number;
  level?: number;

  judged?: boolean;

  penalty?: string;
  walk?: string;
  sandbox?: string;
  legal?: boolean;
  count?: number;
  cost?: number;
  group?: string;
  table?: number;
  seconds_left?: number;

  name?: string;
  text?: string;
  data?: unknown;
}

/** An area of a board, or something in it. Which fields it has depends on the game. */
export interface Piece {
  text?: string;
  label?: string;
  drawing?: string;
  items?: Piece[];

  id?: string;
  name?: string;
  kind?: string;
  owner?: string;
  player?: string;
  zone?: string;
  count?: number;

  initiative?: boolean;
  initiative_taken?: boolean;
  active?: boolean;
  won?: boolean;
  eliminated?: boolean;
  power?: number;
  hp?: number;
  damage?: number;
  exhausted?: boolean;
  shields?: number;
  experience?: number;
  advantage?: number;
  weakness?: number;
  /** With commas between. */
  keywords?: string;
  /** With spaces between. */
  aspects?: string;
  ready?: number;
  credits?: number;
  force?: boolean | number;

  role?: string;
  marks?: string;
  ability?: number;
  forfeit?: number;
  controller?: string;
  light_icons?: number;
  dark_icons?: number;
  reserve?: number;
  used?: number;
  lost?: number;
  hand?: number;

  loyalty?: string;
  subjugated?: boolean;
  sabotaged?: boolean;
}

export interface Argument {
  name: string;
  type: "text" | "number" | "flag" | "word" | "new-id" | "id" | "card";
  required?: boolean;
  positional?: boolean;
  words?: string[];
}

export interface Verb {
  name: string;
  help: string;
  setup?: boolean;
  args: Argument[];
}

export interface Step {
  line: string;
  verb: string;
  args: Record<string, string>;
  setup: boolean;
}

export interface Table {
  game: string;
  era?: string | null;
  eras: { id: string; name: string }[];
  players: string[];
  viewer?: string | null;
  board: Piece[];
  steps: Step[];
  situation: string;
  legal: Step[];
  verbs: Verb[];
}

export interface Action {
  action: string;
  label: string;
}

export interface Screen {
  status: "done" | "failed" | "usage";
  activity: string | null;
  blocks: Block[];
  actions: Action[];
  prompt?: string | null;
  seconds_left?: number | null;
  table?: Table | null;
}

export function textOf(block: Block): string {
  return (block.spans ?? []).map((span) => span.text).join("");
}

/** The blocks and all those inside them, in reading order. */
export function flatten(blocks: Block[] = []): Block[] {
  return blocks.flatMap((block) => [block, ...flatten(block.blocks)]);
}

export function findBlock(blocks: Block[] | undefined, type: string): Block | undefined {
  return flatten(blocks).find((block) => block.type === type);
}

export function allows(screen: Screen | undefined, action: string): boolean {
  return screen?.actions.some((offered) => offered.action === action) ?? false;
}

/** A screen for a fault of the page's own. */
export function failure(message: string): Screen {
  const notice = { type: "notice", spans: [{ text: message }] };
  return { status: "failed", activity: null, blocks: [notice], actions: [] };
}
