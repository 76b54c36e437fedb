// The C library, with its sessions by name. The build and the tests run this in Node too.
import type { Module, PageHooks, Settings } from "emscripten";
import { BOOKS, HOME, INBOX } from "../messages.ts";
import type { Call } from "../screen.ts";
import { Disk } from "./disk.ts";

/** The index there is good only for files with the times that it recorded. */
export const CONTENT = "/content";
export const WASM = "core.wasm";
export const INDEX = "index.db";
/** The folders of HOME whose files join the rules and cards. */
export const IMPORT_FOLDERS = ["imports", "bank"];

export interface CoreOptions {
  instantiate(settings: Settings): Promise<Module>;
  wasmBinary: Uint8Array;
  hooks: PageHooks;
}

export class Core {
  readonly disk: Disk;
  private readonly sessions = new Map<string, { handle: number; imports: string }>();

  private constructor(private readonly module: Module) {
    this.disk = new Disk(module.FS);
  }

  static async start({ instantiate, wasmBinary, hooks }: CoreOptions): Promise<Core> {
    const places = { SWJUDGE_CONTENT: CONTENT, SWJUDGE_HOME: HOME };
    const module = await instantiate({
      wasmBinary,
      page: hooks,
      preRun: [({ ENV }) => Object.assign(ENV, places)],
    });
    const core = new Core(module);
    for (const folder of BOOKS) core.disk.folder(`${HOME}/${folder}`);
    core.disk.folder(INBOX);
    module.FS.chdir(INBOX);
    return core;
  }

  /** Returns JSON. */
  call(name: string, call: Call): string {
    const session = this.session(name, call);
    const text = this.module.allocateUTF8(JSON.stringify(call));
    const reply = this.takeText(this.module._web_call(session, text));
    this.module._free(text);
    return reply;
  }

  /** A session reads the imports once, so a request gets a new one if others have changed them. */
  private session(name: string, call: Call): number {
    const open = this.sessions.get(name);
    if (open && !("command" in call || "line" in call)) return open.handle;
    const imports = IMPORT_FOLDERS.flatMap((folder) => this.disk.list(`${HOME}/${folder}`))
      .map((path) => `${path} ${this.disk.modified(path)}`)
      .join();
    if (open?.imports === imports) return open.handle;
    if (open) this.module._web_close(open.handle);
    const handle = this.module._web_open();
    this.sessions.set(name, { handle, imports });
    return handle;
  }

  private takeText(pointer: number): string {
    const text = this.module.UTF8ToString(pointer);
    this.module._free(pointer);
    return text;
  }
}
