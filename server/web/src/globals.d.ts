// What miniquad's gl.js declares, and what the game exports.

interface GameExports extends WebAssembly.Exports {
  memory: WebAssembly.Memory;
  main(): void;
  font(): number;
  frame(): void;
  resize(width: number, height: number): void;
  focus(hasFocus: boolean): void;
  touch(phase: number, id: number, x: number, y: number): void;
  mouse_move(x: number, y: number): void;
  mouse_down(x: number, y: number, button: number): void;
  mouse_up(x: number, y: number, button: number): void;
  mouse_wheel(across: number, away: number): void;
  key_down(key: number, modifiers: number, isRepeat: boolean): void;
  key_up(key: number, modifiers: number): void;
  key_press(codePoint: number): void;
  on_socket_open(id: number, isWanted: boolean): void;
  on_socket_message(id: number, offer: number): void;
  on_socket_close(id: number): void;
  on_timer(): void;
}

declare const canvas: HTMLCanvasElement;
declare const gl: WebGLRenderingContext;
declare const GL: { textures: WebGLTexture[] };
declare const importObject: { env: WebAssembly.ModuleImports };
declare let wasm_exports: GameExports;
declare let wasm_memory: WebAssembly.Memory;
declare function init_webgl(version: number): void;
declare function into_sapp_keycode(code: string): number | undefined;
declare function into_sapp_mousebutton(button: number): number;

interface Navigator {
  /** Only Safari has it. */
  audioSession?: { type: string };
}

/** The build makes these from the Fluent files. */
interface Language {
  tag: string;
  name: string;
  nameInEnglish: string;
  direction: "ltr" | "rtl";
  /** Its `page-` messages, by their ids. */
  words: Record<string, string>;
}

declare const LANGUAGES: Language[];
