// Keeps the user's files in IndexedDB, which every tab shares.
//
// A job takes a lock, pulls what other tabs have written, runs, and pushes what it changed in one
// transaction. To the C library another tab is therefore just another process. Emscripten's IDBFS
// does not serve: it replaces files that SQLite has open, and can't tell us what changed.
//
// A look-up comes with every key, and needs none of the user's files but the imports. It pulls only
// those, and only if it has not done so just now.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import { HOME, type Storage } from "../messages.ts";
import { chunkAt, chunkCount, chunksBetween, joined } from "./chunks.ts";
import { IMPORT_FOLDERS } from "./core.ts";
import type { Disk } from "./disk.ts";
import { exclusively } from "./lock.ts";

interface Stamp {
  path: string;
  modified: number;
  /** New with each write, as two tabs' clocks may agree. */
  revision: number;
}

interface Schema extends DBSchema {
  stamps: { key: string; value: Stamp };
  chunks: { key: [path: string, place: number]; value: Uint8Array };
}

const NAME = "swjudge";
const VERSION = 1;
/** Less than it takes to import in one tab and then type in another. */
const FRESH_MS = 2000;

const isCache = (path: string): boolean => path.startsWith(`${HOME}/cache/`);
const isOfCorpus = (path: string): boolean =>
  isCache(path) || IMPORT_FOLDERS.some((folder) => path.startsWith(`${HOME}/${folder}/`));

const chunksOf = (path: string, from = 0): IDBKeyRange =>
  IDBKeyRange.bound([path, from], [path, Infinity]);

function connect(): Promise<IDBPDatabase<Schema>> {
  return openDB<Schema>(NAME, VERSION, {
    upgrade(database) {
      database.createObjectStore("stamps", { keyPath: "path" });
      database.createObjectStore("chunks");
    },
  });
}

export class Store {
  state: Storage = "kept";
  private database: IDBPDatabase<Schema> | undefined;
  /** The files as they were when the disk and the database last agreed. */
  private readonly agreed = new Map<string, Stamp>();
  /** Cached files for which there was no room, with their times. */
  private readonly passedOver = new Map<string, number>();
  /** By performance.now(). */
  private lastPull = -Infinity;

  constructor(private readonly disk: Disk) {}

  /** Resolves once the work's changes are stored, or `state` says why they are not. */
  transact<T>(work: () => T): Promise<T> {
    return exclusively(NAME, async () => {
      const pulled = await this.tryToPull(() => true);
      const result = work();
      if (pulled && (await this.attempt(() => this.push()))) this.state = "kept";
      return result;
    });
  }

  /** As `transact`, for work that reads only the rules, the cards and the imports. */
  async consult<T>(work: () => T): Promise<T> {
    if (this.state !== "kept") return this.transact(work);
    if (performance.now() - this.lastPull > FRESH_MS) await this.pullCorpus();
    const result = work();
    // It may have had to build an index.
    if (this.changed().length > 0) await this.transact(() => {});
    return result;
  }

  async pullCorpus(): Promise<void> {
    if (await exclusively(NAME, () => this.tryToPull(isOfCorpus))) this.state = "kept";
  }

  /** A phone closes the connections of a page in the background, so a first failure is no news. */
  private async tryToPull(wanted: (path: string) => boolean): Promise<boolean> {
    const pull = (): Promise<void> => this.pull(wanted);
    return (await this.attempt(pull)) || this.attempt(pull);
  }

  private async attempt(step: () => Promise<void>): Promise<boolean> {
    try {
      await step();
      return true;
    } catch (error) {
      const full = error instanceof DOMException && error.name === "QuotaExceededError";
      this.state = full ? "full" : "refused";
      this.database?.close();
      this.database = undefined;
      return false;
    }
  }

  private async connection(): Promise<IDBPDatabase<Schema>> {
    this.database ??= await connect();
    return this.database;
  }

  private agree(stamp: Stamp): void {
    this.agreed.set(stamp.path, stamp);
    this.disk.watch(stamp.path);
  }

  private async pull(wanted: (path: string) => boolean): Promise<void> {
    const database = await this.connection();
    const stamps = await database.getAll("stamps");
    for (const stamp of stamps) {
      if (!wanted(stamp.path) || this.agreed.get(stamp.path)?.revision === stamp.revision) continue;
      const bytes = joined(await database.getAll("chunks", chunksOf(stamp.path)));
      this.disk.write(stamp.path, bytes, stamp.modified);
      this.agree(stamp);
    }
    this.lastPull = performance.now();
    for (const path of this.agreed.keys()) {
      if (stamps.some((stamp) => stamp.path === path)) continue;
      // With nothing left at all, the browser cleared the database, and the disk is the only copy.
      if (stamps.length > 0) this.disk.remove(path);
      this.agreed.delete(path);
    }
  }

  /** New stamps for the files that differ from the database's. */
  private changed(): Stamp[] {
    return this.disk
      .list(HOME)
      .map((path) => ({ path, modified: this.disk.modified(path), revision: Math.random() }))
      .filter(({ path, modified }) => this.agreed.get(path)?.modified !== modified)
      .filter(({ path, modified }) => this.passedOver.get(path) !== modified);
  }

  private async push(): Promise<void> {
    const paths = this.disk.list(HOME);
    const removed = [...this.agreed.keys()].filter((path) => !paths.includes(path));
    const changed = this.changed();
    await this.commit(
      changed.filter(({ path }) => !isCache(path)),
      removed,
    );
    for (const stamp of changed.filter(({ path }) => isCache(path)))
      await this.commit([stamp], []).catch(() => this.passedOver.set(stamp.path, stamp.modified));
    // The next write shows only if the clock has moved on, and some browsers' clocks are coarse.
    while (changed.some(({ modified }) => modified === Date.now()))
      await new Promise((resolve) => setTimeout(resolve, 1));
  }

  private async commit(changed: Stamp[], removed: string[]): Promise<void> {
    if (changed.length + removed.length === 0) return;
    const database = await this.connection();
    const transaction = database.transaction(["stamps", "chunks"], "readwrite", {
      durability: "strict",
    });
    const stamps = transaction.objectStore("stamps");
    const chunks = transaction.objectStore("chunks");
    const writes = changed.flatMap((stamp) => {
      const { path } = stamp;
      const bytes = this.disk.view(path);
      const written = this.agreed.has(path) ? this.disk.writtenChunks(path) : undefined;
      return [
        stamps.put(stamp),
        written ? undefined : chunks.delete(chunksOf(path, chunkCount(bytes.length))),
        ...(written ?? chunksBetween(0, bytes.length)).map((place) =>
          chunks.put(chunkAt(bytes, place), [path, place]),
        ),
      ];
    });
    const removals = removed.flatMap((path) => [
      stamps.delete(path),
      chunks.delete(chunksOf(path)),
    ]);
    transaction.commit();
    await Promise.all([transaction.done, ...writes, ...removals]);
    for (const stamp of changed) this.agree(stamp);
    for (const path of removed) this.agreed.delete(path);
  }
}
