// What the page and its worker say to each other.
import type { Call } from "./screen.ts";

/** Where the user's files are, in the worker's file system. */
export const HOME = "/home/judge";
/** Where a call finds the files that came with it. It is the working directory. */
export const INBOX = "/inbox";

/** The folders in HOME for files that the terminal would keep wherever the user likes. */
export const BOOKS = ["campaigns", "events"] as const;

export interface NamedFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export type Job =
  /** A call to the session of that name. Revoking the address `permit` cancels it. */
  | { job: "call"; session: string; call: Call; files: NamedFile[]; permit: string }
  | { job: "list"; folder: string }
  | { job: "read"; path: string }
  | { job: "write"; path: string; bytes: Uint8Array }
  | { job: "remove"; path: string };

export type Storage = "kept" | "refused" | "full";

/** `spent` is the milliseconds that the worker took, with its waits for storage, for the benchmark. */
export type Report =
  | { report: "loading"; share: number }
  | { report: "opening" }
  | { report: "ready"; cached: boolean; spent: number }
  | { report: "broken"; message: string }
  | { report: "storage"; state: Storage }
  | { report: "progress"; text: string }
  | { report: "result"; id: number; result: unknown; spent: number }
  | { report: "fault"; id: number; message: string; fatal: boolean };
