// The pack is the WebAssembly, the index and the XML in one compressed tar file. It is cached
// unpacked, so that only the first start pays for that, and as a blob, so that a start reads only the
// parts that it needs.
import { XzReadableStream } from "xz-decompress";
import { exclusively } from "./lock.ts";

const site = new URL(".", location.href);
const address = new URL(PACK.name, site).href;
const cacheName = `swjudge pack ${site.pathname}`;

async function download(onProgress: (share: number) => void): Promise<Blob> {
  const response = await fetch(address, { cache: "no-store" });
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  const packed = new Uint8Array(PACK.bytes);
  const reader = response.body.getReader();
  let length = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    if (length + part.value.length > packed.length) throw new Error("the download is not ours");
    packed.set(part.value, length);
    length += part.value.length;
    onProgress(length / packed.length);
  }
  if (length < packed.length) throw new Error("the download was cut short");
  const unpacked = new XzReadableStream(new Blob([packed]).stream());
  return new Blob([await new Response(unpacked).arrayBuffer()]);
}

async function cachedPack(): Promise<Blob | undefined> {
  const response = await caches.match(address, { cacheName });
  return response?.blob();
}

async function keepPack(tar: Blob): Promise<boolean> {
  await (await caches.open(cacheName)).put(address, new Response(tar));
  return true;
}

/** Without a cache the pack still serves this visit. */
export async function loadPack(
  onProgress: (share: number) => void,
): Promise<{ tar: Blob; cached: boolean }> {
  const fromCache = async (): Promise<{ tar: Blob; cached: boolean } | undefined> => {
    const tar = await cachedPack().catch(() => undefined);
    return tar && { tar, cached: true };
  };
  const fromHost = async (): Promise<{ tar: Blob; cached: boolean }> => {
    const tar = await download(onProgress);
    return { tar, cached: await keepPack(tar).catch(() => false) };
  };
  return (await fromCache()) ?? exclusively(address, async () => (await fromCache()) ?? fromHost());
}

/** Those after ours belong to an update on its way. */
export async function dropOlderPacks(): Promise<void> {
  const cache = await caches.open(cacheName);
  for (const request of await cache.keys()) {
    if (request.url === address) return;
    await cache.delete(request);
  }
}
