// What JavaScriptCore's shell has.

declare const $vm: { currentCPUTime(): number };
declare function print(line: string): void;
declare function readline(): string;
declare function readFile(path: string, kind: "binary"): Uint8Array<ArrayBuffer>;
