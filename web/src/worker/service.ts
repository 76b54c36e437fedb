// The service worker. It keeps one whole version of the site, and fetches the next in the
// background. That one takes over when every tab has closed, or when the user asks.
import { dropOlderPacks, loadPack } from "./pack.ts";

declare const self: ServiceWorkerGlobalScope;

const site = new URL(".", location.href);
const family = `swjudge shell ${site.pathname} `;
const cacheName = family + SHELL.version;

/** A worker takes its policy from a header, which a static host may not send. */
async function giveWorkerItsPolicy(cache: Cache): Promise<void> {
  const script = await (await cache.match(WORKER))?.blob();
  const headers = { "Content-Type": "text/javascript", "Content-Security-Policy": POLICY };
  await cache.put(WORKER, new Response(script, { headers }));
}

async function install(): Promise<void> {
  const cache = await caches.open(cacheName);
  await cache.addAll(SHELL.files.map((file) => new Request(file, { cache: "no-cache" })));
  await giveWorkerItsPolicy(cache);
  if (!(await loadPack(() => {})).cached) throw new Error("there is no room for the pack");
}

async function activate(): Promise<void> {
  const names = await caches.keys();
  const older = names.slice(0, names.indexOf(cacheName)).filter((name) => name.startsWith(family));
  await Promise.all(older.map((name) => caches.delete(name)));
  await dropOlderPacks();
  await self.clients.claim();
}

/** The PDF reader is large and few need it, so it is kept only once it has been asked for. */
async function fetchAndKeep(request: Request): Promise<Response> {
  const response = await fetch(request);
  if (response.ok)
    await (await caches.open(cacheName)).put(request, response.clone()).catch(() => {});
  return response;
}

async function respond(request: Request): Promise<Response> {
  const isPage = new URL(request.url).pathname === `${site.pathname}index.html`;
  const kept = await caches.match(isPage ? site : request, { cacheName, ignoreSearch: true });
  // Given as it was kept, a script comes with the code that the browser has compiled for it.
  // A page can't be given so if the host redirected to it.
  if (kept) return kept.redirected ? new Response(kept.body, kept) : kept;
  return request.url === site + PDF_READER ? fetchAndKeep(request) : fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", () => self.skipWaiting());
self.addEventListener("fetch", (event) => {
  if (event.request.url.startsWith(site.href)) event.respondWith(respond(event.request));
});
