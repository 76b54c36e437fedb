import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./app.tsx";
import { startup } from "./engine.ts";
import { theme } from "./remembered.ts";
import { toast } from "./ui/toast.tsx";
import { isFromCache, keepOffline } from "./updates.ts";

/** A window that has lost this much of its height is showing a keyboard. */
const KEYBOARD_PX = 150;
const AFTER_THE_START_MS = 2000;

function followTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const apply = (): void => {
    const dark = theme.value === "dark" || (theme.value !== "light" && system.matches);
    document.documentElement.dataset.theme = dark ? "dark" : "light";
  };
  effect(apply);
  system.addEventListener("change", apply);
}

/** iOS lays its keyboard over the page, where the search box would be lost beneath it. */
function stayAboveKeyboard(view: VisualViewport): void {
  const { style, classList } = document.documentElement;
  let open = { width: view.width, height: view.height };
  const fit = (): void => {
    if (view.scale > 1.01) return;
    if (view.width !== open.width || view.height > open.height)
      open = { width: view.width, height: view.height };
    const editing = document.activeElement?.matches("input, textarea") ?? false;
    classList.toggle("typing", editing && open.height - view.height > KEYBOARD_PX);
    style.setProperty("--visible-height", `${view.height}px`);
    style.setProperty("--visible-top", `${view.offsetTop}px`);
  };
  view.addEventListener("resize", fit);
  view.addEventListener("scroll", fit);
}

addEventListener("unhandledrejection", ({ reason }) => {
  const cause = reason instanceof Error ? reason.message : `${reason}`;
  toast(`That could not be done (${cause}). What you had stored is safe.`);
});

followTheme();
if (window.visualViewport) stayAboveKeyboard(window.visualViewport);
render(<App />, document.body);

// The service worker waits, so that the first download is the one with the progress bar, and so
// that looking for an update does not slow a start.
const stopWaiting = effect(() => {
  if (startup.value.stage !== "ready") return;
  setTimeout(() => keepOffline().catch(() => {}), isFromCache ? AFTER_THE_START_MS : 0);
  stopWaiting();
});
