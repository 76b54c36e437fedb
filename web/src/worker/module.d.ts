// The part of Emscripten's output that we use. tools/build.ts says where "emscripten" is.
declare module "emscripten" {
  /** A file or folder of MEMFS, the file system in memory. */
  export interface FileNode {
    mode: number;
    timestamp: number;
    usedBytes: number;
    /** A file's bytes, with room to spare, or a folder's entries. */
    contents: Uint8Array | Int8Array | Record<string, FileNode> | null;
    node_ops: { mknod(parent: FileNode, name: string, mode: number, device: number): FileNode };
  }

  export interface FileSystem {
    root: FileNode;
    chdir(path: string): void;
    isDir(mode: number): boolean;
    genericErrors: Record<number, Error>;
    lookupPath: (path: string, options?: { parent?: boolean }) => { path: string; node: FileNode };
    mkdir(path: string): FileNode;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    truncate: (file: string | FileNode, length: number) => void;
    unlink(path: string): void;
    utime(path: string, accessed: number, modified: number): void;
    write: (
      stream: { node: FileNode; position: number },
      buffer: Uint8Array,
      offset: number,
      length: number,
      position?: number,
      canOwn?: boolean,
    ) => number;
    writeFile(path: string, bytes: Uint8Array, options?: { canOwn: boolean }): void;
  }

  /** What wasm/page.js calls on behalf of src/web. */
  export interface PageHooks {
    progress(text: string): boolean;
    pdfText(pdf: Uint8Array): string | undefined;
  }

  export interface Module {
    FS: FileSystem;
    UTF8ToString(text: number): string;
    allocateUTF8(text: string): number;
    _free(pointer: number): void;
    _web_open(): number;
    _web_call(session: number, call: number): number;
    _web_close(session: number): void;
  }

  export interface Settings {
    wasmBinary: Uint8Array;
    page: PageHooks;
    preRun: ((module: { ENV: Record<string, string> }) => void)[];
  }

  export default function instantiate(settings: Settings): Promise<Module>;
}
