// Addresses are all after the #, so that any static host serves them: #/show/swu:1.9.11?q=excess
import { signal } from "@preact/signals";

export interface Route {
  view: string;
  /** What follows the view's name, such as an id. */
  rest: string;
  query: URLSearchParams;
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

function currentRoute(): Route {
  const [, view = "", rest = "", query = ""] =
    /^#?\/?([^/?]*)\/?([^?]*)\??(.*)$/.exec(location.hash) ?? [];
  return { view, rest: decoded(rest), query: new URLSearchParams(query) };
}

export const route = signal(currentRoute());

/** How many of our own pages lie behind this one in the history. */
let depth: number = history.state?.depth ?? 0;

const NOTE_AFTER_MS = 500;
let noting: { address: string; timer: ReturnType<typeof setTimeout> } | undefined;

function forgetNote(): void {
  clearTimeout(noting?.timer);
  noting = undefined;
}

function finishNote(): void {
  if (noting) writeAddress(noting.address);
}

/**
 * Gives the page as it stands a new address, and leaves `route` alone. The browser is slow to
 * change it, so that waits for a pause, or for anything that could leave the page.
 */
export function note(address: string): void {
  forgetNote();
  noting = { address, timer: setTimeout(finishNote, NOTE_AFTER_MS) };
}

for (const name of ["click", "focusout"]) addEventListener(name, finishNote, true);

history.replaceState({ depth }, "");
addEventListener("hashchange", () => {
  forgetNote();
  depth = history.state?.depth ?? depth + 1;
  history.replaceState({ depth }, "");
  route.value = currentRoute();
});

export function go(address: string): void {
  finishNote();
  if (address === location.hash) return;
  history.pushState({ depth: ++depth }, "", address);
  route.value = currentRoute();
}

function writeAddress(address: string): void {
  forgetNote();
  try {
    history.replaceState({ depth }, "", address);
  } catch {
    // Safari refuses a hundred of these in quick succession. Only the address falls behind.
  }
}

export function replace(address: string): void {
  writeAddress(address);
  route.value = currentRoute();
}

/** Someone who came straight from a link has nowhere to go back to, and goes to `parent`. */
export function back(parent: string): void {
  if (depth > 0) history.back();
  else replace(parent);
}

export function itemAddress(id: string): string {
  return `#/show/${encodeURIComponent(id).replace(/%3A|%2F|%40/g, decodeURIComponent)}`;
}

export function absolute(address: string): string {
  return new URL(address, location.href).href;
}
