import { ChevronRight, type LucideIcon, Minus, Plus } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { NamedFile } from "../messages.ts";
import { readFiles } from "../transfer.ts";

export function Icon({ of: Drawing }: { of: LucideIcon }): JSX.Element {
  // The same element is not drawn again.
  return useMemo(() => <Drawing aria-hidden="true" />, [Drawing]);
}

interface ButtonProps {
  icon?: LucideIcon;
  primary?: boolean;
  submit?: boolean;
  disabled?: boolean;
  pressed?: boolean;
  onClick?(): void;
  children: ComponentChildren;
}

export function Button(props: ButtonProps): JSX.Element {
  return (
    <button
      type={props.submit ? "submit" : "button"}
      class={props.primary ? "button primary" : "button"}
      disabled={props.disabled}
      aria-pressed={props.pressed}
      onClick={props.onClick}
    >
      {props.icon && <Icon of={props.icon} />}
      {props.children}
    </button>
  );
}

interface IconButtonProps {
  icon: LucideIcon;
  label: string;
  pressed?: boolean;
  disabled?: boolean;
  onClick(): void;
}

export function IconButton(props: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={props.label}
      title={props.label}
      aria-pressed={props.pressed}
      disabled={props.disabled}
      onClick={props.onClick}
    >
      <Icon of={props.icon} />
    </button>
  );
}

interface RowProps {
  title: ComponentChildren;
  detail?: ComponentChildren;
  icon?: LucideIcon;
  /** At the end of the row, in place of the arrow. */
  aside?: ComponentChildren;
  href?: string;
  onClick?(event: MouseEvent): void;
}

/** A row of a list, which leads somewhere or does something. */
export function Row({ title, detail, icon, aside, href, onClick }: RowProps): JSX.Element {
  const inside = (
    <>
      {icon && (
        <span class="row-icon">
          <Icon of={icon} />
        </span>
      )}
      <span class="row-text">
        <span class="row-title">{title}</span>
        {detail && <span class="row-detail">{detail}</span>}
      </span>
      <span class="row-aside">{aside ?? <Icon of={ChevronRight} />}</span>
    </>
  );
  return href ? (
    <a class="row" href={href} onClick={onClick}>
      {inside}
    </a>
  ) : (
    <button type="button" class="row" onClick={onClick}>
      {inside}
    </button>
  );
}

export interface Alternative {
  value: string;
  label: string;
}

interface ChoiceProps {
  label: string;
  value: string;
  options: Alternative[];
  onChange(value: string): void;
}

export function Segments({ label, value, options, onChange }: ChoiceProps): JSX.Element {
  return (
    <fieldset class="segments" aria-label={label}>
      {options.map((option) => (
        <button
          type="button"
          key={option.value}
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </button>
      ))}
    </fieldset>
  );
}

/** `bare` leaves the label for screen readers. */
export function Select(props: ChoiceProps & { bare?: boolean; required?: boolean }): JSX.Element {
  return (
    <label class={props.bare ? "field bare" : "field"}>
      <span>{props.label}</span>
      <select
        value={props.value}
        required={props.required}
        onChange={(event) => props.onChange(event.currentTarget.value)}
      >
        {props.options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </label>
  );
}

interface InputProps {
  label: string;
  value: string;
  onInput(value: string): void;
  type?: "text" | "number" | "date" | "search";
  placeholder?: string;
  required?: boolean;
  autofocus?: boolean;
  bare?: boolean;
}

export function Input(props: InputProps): JSX.Element {
  return (
    <label class={props.bare ? "field bare" : "field"}>
      <span>{props.label}</span>
      <input
        type={props.type ?? "text"}
        inputMode={props.type === "number" ? "numeric" : undefined}
        value={props.value}
        placeholder={props.placeholder}
        required={props.required}
        autofocus={props.autofocus}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={(event) => props.onInput(event.currentTarget.value)}
      />
    </label>
  );
}

export function TextArea(props: InputProps & { rows?: number }): JSX.Element {
  return (
    <label class="field">
      <span>{props.label}</span>
      <textarea
        rows={props.rows ?? 3}
        value={props.value}
        placeholder={props.placeholder}
        spellcheck={false}
        onInput={(event) => props.onInput(event.currentTarget.value)}
      />
    </label>
  );
}

interface SwitchProps {
  label: string;
  checked: boolean;
  onChange(checked: boolean): void;
}

export function Switch({ label, checked, onChange }: SwitchProps): JSX.Element {
  return (
    <label class="setting">
      <span>{label}</span>
      <input
        type="checkbox"
        class="switch"
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

interface StepperProps {
  label: string;
  value: number;
  least?: number;
  onChange(value: number): void;
}

export function Stepper({ label, value, least = 0, onChange }: StepperProps): JSX.Element {
  return (
    <div class="setting">
      <span>{label}</span>
      <span class="stepper">
        <IconButton
          icon={Minus}
          label={`Less: ${label}`}
          disabled={value <= least}
          onClick={() => onChange(value - 1)}
        />
        <output aria-label={label}>{value}</output>
        <IconButton icon={Plus} label={`More: ${label}`} onClick={() => onChange(value + 1)} />
      </span>
    </div>
  );
}

export function Form(props: {
  class?: string;
  onSubmit(): void;
  children: ComponentChildren;
}): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    props.onSubmit();
  };
  return (
    <form class={props.class ?? "stack"} onSubmit={submit}>
      {props.children}
    </form>
  );
}

interface FileButtonProps {
  icon: LucideIcon;
  multiple?: boolean;
  primary?: boolean;
  onFiles(files: NamedFile[]): void;
  children: ComponentChildren;
}

export function FileButton(props: FileButtonProps): JSX.Element {
  const chosen = async (input: HTMLInputElement): Promise<void> => {
    const files = await readFiles([...(input.files ?? [])]);
    input.value = "";
    if (files?.length) props.onFiles(files);
  };
  return (
    <label class={props.primary ? "button primary" : "button"}>
      <Icon of={props.icon} />
      {props.children}
      <input
        type="file"
        class="unseen"
        multiple={props.multiple}
        onChange={(event) => chosen(event.currentTarget)}
      />
    </label>
  );
}
