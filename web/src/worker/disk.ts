// The files that the C library sees, which are in memory.
import type { FileNode, FileSystem } from "emscripten";
import { chunksBetween } from "./chunks.ts";

/** A file whose bytes are fetched only if something reads them. */
export interface LentFile {
  name: string;
  size: number;
  modified: number;
  read(): Uint8Array;
}

const PLAIN_FILE = 0o100666;
const NO_SUCH_FILE = 44;
const TIDY_PATH = /^\/(?:home|content)(?:\/\w[^/]*)*$/;

export class Disk {
  /** For each file that is watched: its path then, and the chunks written since. */
  private readonly watched = new WeakMap<FileNode, { path: string; chunks: Set<number> }>();

  constructor(private readonly fs: FileSystem) {
    this.noteWrites(fs);
    this.shortenLookUps(fs);
  }

  /** Every change to a file's bytes goes through one of these two calls. */
  private noteWrites(fs: FileSystem): void {
    const { write, truncate } = fs;
    fs.write = (stream, buffer, offset, length, position, canOwn) => {
      const sizeBefore = stream.node.usedBytes;
      const written = write(stream, buffer, offset, length, position, canOwn);
      const chunks = this.watched.get(stream.node)?.chunks;
      const end = position === undefined ? stream.position : position + written;
      if (chunks && written > 0)
        for (const place of chunksBetween(Math.min(end - written, sizeBefore), end))
          chunks.add(place);
      return written;
    };
    fs.truncate = (file, length) => {
      truncate(file, length);
      this.watched.delete(typeof file === "string" ? this.node(file) : file);
    };
  }

  /**
   * Emscripten tidies and rebuilds a path at each step along it, which was a third of the work of
   * saving an answer. Our own paths are tidy already, and pass through no link or mount.
   */
  private shortenLookUps(fs: FileSystem): void {
    const { lookupPath } = fs;
    fs.lookupPath = (whole, options) => {
      if (!TIDY_PATH.test(whole)) return lookupPath(whole, options);
      const path = options?.parent ? whole.slice(0, whole.lastIndexOf("/")) : whole;
      const node = this.find(path);
      if (!node) throw fs.genericErrors[NO_SUCH_FILE];
      return { path: path || "/", node };
    };
  }

  private node(path: string): FileNode {
    return this.fs.lookupPath(path).node;
  }

  private find(path: string): FileNode | undefined {
    let node: FileNode | undefined = this.fs.root;
    for (const name of path.split("/")) {
      if (!name) continue;
      const entries: Record<string, FileNode> | undefined = node && this.entries(node);
      node = entries && Object.hasOwn(entries, name) ? entries[name] : undefined;
    }
    return node;
  }

  private entries(node: FileNode): Record<string, FileNode> | undefined {
    return this.fs.isDir(node.mode) ? (node.contents as Record<string, FileNode>) : undefined;
  }

  /** The paths of all files below a folder. */
  list(folder: string, node = this.find(folder)): string[] {
    const entries: Record<string, FileNode> = (node && this.entries(node)) ?? {};
    return Object.entries(entries).flatMap(([name, inner]) =>
      this.entries(inner) ? this.list(`${folder}/${name}`, inner) : [`${folder}/${name}`],
    );
  }

  modified(path: string): number {
    return this.node(path).timestamp;
  }

  read(path: string): Uint8Array<ArrayBuffer> {
    return this.fs.readFile(path);
  }

  /** The file's own bytes, good until it is next written. */
  view(path: string): Uint8Array {
    const { contents, usedBytes } = this.node(path);
    if (usedBytes === 0) return new Uint8Array();
    if (!ArrayBuffer.isView(contents)) throw new Error(`${path} is not a file`);
    return new Uint8Array(contents.buffer, contents.byteOffset, usedBytes);
  }

  /** Writes in place, so whatever has the file open sees the change. It keeps the bytes. */
  write(path: string, bytes: Uint8Array, modified: number = Date.now()): void {
    this.folder(path.slice(0, path.lastIndexOf("/")));
    this.fs.writeFile(path, bytes, { canOwn: true });
    this.fs.utime(path, modified, modified);
  }

  /** Adds files that are only ever read, with names such as "rulings/swu/game.xml". */
  lend(folder: string, files: LentFile[]): void {
    for (const { name, size, modified, read } of files) {
      const path = `${folder}/${name}`;
      const slash = path.lastIndexOf("/");
      const parent = this.folder(path.slice(0, slash));
      const node = parent.node_ops.mknod(parent, path.slice(slash + 1), PLAIN_FILE, 0);
      let bytes: Uint8Array | undefined;
      Object.assign(node, { usedBytes: size, timestamp: modified });
      Object.defineProperty(node, "contents", { get: () => (bytes ??= read()) });
    }
  }

  /** Makes it if need be. */
  folder(path: string): FileNode {
    const found = this.find(path);
    if (found) return found;
    this.folder(path.slice(0, path.lastIndexOf("/")));
    return this.fs.mkdir(path);
  }

  remove(path: string): void {
    if (this.find(path)) this.fs.unlink(path);
  }

  /** Starts afresh to note which of the file's chunks are written. */
  watch(path: string): void {
    this.watched.set(this.node(path), { path, chunks: new Set() });
  }

  /** The chunks written since `watch`; undefined if the file has been replaced or cut since. */
  writtenChunks(path: string): number[] | undefined {
    const watch = this.watched.get(this.node(path));
    return watch?.path === path ? [...watch.chunks] : undefined;
  }
}
