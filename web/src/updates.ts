// Working offline, and moving to a new version only when the user chooses to.
import { signal } from "@preact/signals";

export const isFromCache = !!navigator.serviceWorker?.controller;
export const offlineReady = signal(isFromCache);
/** Reloads the page in the new version, once there is one. */
export const update = signal<(() => void) | undefined>(undefined);

function offer(waiting: ServiceWorker): void {
  update.value = () => {
    if (waiting.state !== "installed") return location.reload();
    navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
    waiting.postMessage("take over");
  };
}

export async function keepOffline(): Promise<void> {
  const registration = await navigator.serviceWorker.register("service.js");
  const check = (): void => {
    if (registration.waiting && registration.active) offer(registration.waiting);
  };
  const watch = (): void => registration.installing?.addEventListener("statechange", check);
  check();
  watch();
  registration.addEventListener("updatefound", watch);
  // A Home Screen app is seldom reloaded, which is when a browser looks by itself.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
  await navigator.serviceWorker.ready;
  offlineReady.value = true;
}

/** Asks the browser not to clear our storage when it is short of room. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => {});
}

/** Safari clears a site's storage after a week unvisited, but not a Home Screen app's. */
export const shouldInstallFirst = "standalone" in navigator && navigator.standalone === false;
