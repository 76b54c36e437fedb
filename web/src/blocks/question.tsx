// Questions in their five forms, choices, and feedback.
import { Check, CircleCheck, CircleX, Delete, X } from "lucide-preact";
import type { JSX } from "preact";
import { useContext, useMemo, useState } from "preact/hooks";
import { Veiled } from "../board/touch.tsx";
import { type Block, textOf } from "../screen.ts";
import { Button, Form, Icon } from "../ui/controls.tsx";
import { useKeys } from "../ui/hooks.ts";
import { ActingContext } from "./acting.ts";
import { Blocks } from "./blocks.tsx";
import { Spans } from "./links.tsx";

const ADVICE: Record<string, string> = {
  multi: "Pick all that apply.",
  order: "Tap them in order. Tap one again to take it back.",
};
const DIGITS = [..."1234567890"];
const LONGEST_NUMBER = 6;

const isBoard = (block: Block): boolean => block.type === "board";
const isOption = (block: Block): boolean => block.type === "option";

/** The options that a reply such as "a c" or "true" names, in its order. */
function named(reply: string | undefined, options: Block[]): string[] {
  const words = reply?.toLowerCase().split(/[ ,]+/) ?? [];
  const truth = options.find((option) => textOf(option).toLowerCase() === reply?.toLowerCase());
  return reply && /^(true|false)$/i.test(reply) && truth?.answer ? [truth.answer] : words;
}

interface OptionProps {
  block: Block;
  mark?: string | JSX.Element;
  state?: string;
  pressed?: boolean;
  onPick?(): void;
}

function Option({ block, mark, state = "", pressed, onPick }: OptionProps): JSX.Element {
  const inside = (
    <>
      <span class="option-mark">{mark ?? block.answer}</span>
      <span>
        <Spans spans={block.spans} />
      </span>
      {state && <span class="unseen">({state})</span>}
    </>
  );
  return onPick ? (
    <button type="button" class="option" aria-pressed={pressed} onClick={onPick}>
      {inside}
    </button>
  ) : (
    <div class={`option ${state}`}>{inside}</div>
  );
}

/** Options that are only to be read. */
export function Options({ blocks }: { blocks: Block[] }): JSX.Element {
  const stateOf = ({ correct }: Block): string | undefined =>
    correct === undefined ? undefined : correct ? "right" : "wrong";
  return (
    <div class="options">
      {blocks.map((block) => (
        <Option block={block} state={stateOf(block)} />
      ))}
    </div>
  );
}

interface AnswerProps {
  question: Block;
  options: Block[];
  reply(answer: string): void;
}

function Picker({ question, options, reply }: AnswerProps): JSX.Element {
  const { form = "choice", given } = question;
  const [picked, setPicked] = useState(named(given, options));
  const several = form === "multi" || form === "order";
  const complete = form === "order" ? picked.length === options.length : picked.length > 0;
  const pick = (answer: string): void => {
    if (!several) reply(answer);
    else if (picked.includes(answer)) setPicked(picked.filter((other) => other !== answer));
    else setPicked([...picked, answer]);
  };
  useKeys((key) => {
    if (key === "Enter" && several && complete) reply(picked.join(" "));
    else if (options.some(({ answer }) => answer === key)) pick(key);
    else return false;
    return true;
  });
  return (
    <div class={`options pick-${form}`}>
      {several && <p class="dim">{ADVICE[form]}</p>}
      {options.map((block) => {
        const place = picked.indexOf(block.answer ?? "");
        return (
          <Option
            block={block}
            mark={form === "order" && place >= 0 ? `${place + 1}` : undefined}
            pressed={several || given ? place >= 0 : undefined}
            onPick={() => pick(block.answer ?? "")}
          />
        );
      })}
      {several && (
        <Button primary disabled={!complete} onClick={() => reply(picked.join(" "))}>
          Answer
        </Button>
      )}
    </div>
  );
}

function Keypad({ question, reply }: AnswerProps): JSX.Element {
  const [typed, setTyped] = useState(question.given ?? "");
  const valid = /^-?\d+$/.test(typed);
  const press = (key: string): boolean => {
    if (key === "Backspace") setTyped(typed.slice(0, -1));
    else if (key === "-") setTyped(typed.startsWith("-") ? typed.slice(1) : `-${typed}`);
    else if (key === "Enter" && valid) reply(typed);
    else if (DIGITS.includes(key)) setTyped((typed + key).slice(0, LONGEST_NUMBER));
    else return false;
    return true;
  };
  useKeys(press);
  return (
    <Form class="keypad" onSubmit={() => valid && reply(typed)}>
      <button type="button" aria-label="Minus" onClick={() => press("-")}>
        ±
      </button>
      <output aria-label="Your answer">{typed}</output>
      <button type="button" aria-label="Delete" onClick={() => press("Backspace")}>
        <Icon of={Delete} />
      </button>
      {DIGITS.map((digit) => (
        <button type="button" key={digit} onClick={() => press(digit)}>
          {digit}
        </button>
      ))}
      <Button primary submit disabled={!valid}>
        Answer
      </Button>
    </Form>
  );
}

function Marked({
  question,
  options,
  feedback,
}: Omit<AnswerProps, "reply"> & { feedback?: Block }): JSX.Element {
  const key = named(feedback?.key, options);
  const given = named(feedback?.given, options);
  const ordered = question.form === "order";
  return (
    <div class="options">
      {options.map((block) => {
        const { answer = "" } = block;
        if (ordered || !feedback) return <Option block={block} />;
        if (key.includes(answer)) {
          const mark = given.includes(answer) ? <Icon of={Check} /> : undefined;
          return <Option block={block} state="right" mark={mark} />;
        }
        if (!given.includes(answer)) return <Option block={block} />;
        return <Option block={block} state="wrong" mark={<Icon of={X} />} />;
      })}
    </div>
  );
}

/** It folds away at the answer, and is unveiled only if it is opened again. */
function QuestionBoard({
  question,
  answered,
}: {
  question: Block;
  answered: boolean;
}): JSX.Element {
  const [reopened, setReopened] = useState(false);
  const board = useMemo(
    () => (
      <Veiled.Provider value={!reopened}>
        <Blocks blocks={question.blocks?.filter(isBoard)} />
      </Veiled.Provider>
    ),
    [question, reopened],
  );
  return (
    <details
      open={!answered}
      class="question-board"
      onToggle={({ currentTarget }) => currentTarget.open && setReopened(answered)}
    >
      <summary>The board</summary>
      {board}
    </details>
  );
}

/** A question or a choice. A question's own heading gives way to the page's title. */
export function Question({ block, feedback }: { block: Block; feedback?: Block }): JSX.Element {
  const acting = useContext(ActingContext);
  const inside = block.blocks ?? [];
  const options = inside.filter(isOption);
  // The answer changes none of the words, so they are not drawn again.
  const words = useMemo(() => {
    const isWords = (inner: Block): boolean =>
      !isOption(inner) && !isBoard(inner) && !(block.number && inner.type === "heading");
    return <Blocks blocks={inside.filter(isWords)} within={block} />;
  }, [block]);
  const Answer = block.form === "number" ? Keypad : Picker;
  return (
    <div class={`stack ${block.type}`}>
      <div class="stack question-text">{words}</div>
      {acting?.live === block ? (
        <Answer question={block} options={options} reply={acting.reply} />
      ) : (
        options.length > 0 && <Marked question={block} options={options} feedback={feedback} />
      )}
      {inside.some(isBoard) && <QuestionBoard question={block} answered={!!feedback} />}
    </div>
  );
}

export function Feedback({ block, question }: { block: Block; question?: Block }): JSX.Element {
  const [verdict, ...rest] = block.blocks ?? [];
  // The question above has marked the right options, though it can't show an order.
  const marked = question && question.form !== "order";
  const shown = rest.filter((inner) => !(marked && isOption(inner) && inner.correct));
  return (
    <div class={block.correct ? "panel feedback right" : "panel feedback wrong"}>
      <p class="verdict" role="status">
        <Icon of={block.correct ? CircleCheck : CircleX} />
        {verdict && textOf(verdict)}
      </p>
      <Blocks blocks={shown} within={block} />
    </div>
  );
}

export function AnswerSheet({ block }: { block: Block }): JSX.Element {
  const acting = useContext(ActingContext);
  return (
    <div class="answer-sheet">
      {block.blocks?.map(({ number, given, marked }) => (
        <button
          type="button"
          key={number}
          class={`${given ? "given" : ""} ${marked ? "marked" : ""}`}
          onClick={() => acting?.act("goto", `${number}`)}
        >
          <b>
            {number}
            {marked && "*"}
          </b>
          <small>{given ?? "–"}</small>
        </button>
      ))}
    </div>
  );
}
