// What tools/build.ts tells the bundles about each other. Names are relative to the site.
declare const PACK: { name: string; bytes: number };
/** Where each file lies in the unpacked pack, and its time in seconds. */
declare const PACK_FILES: [name: string, start: number, size: number, modified: number][];
declare const PDF_READER: string;
declare const WORKER: string;
declare const SHELL: { version: string; files: string[] };
declare const POLICY: string;
