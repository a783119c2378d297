// What miniquad's gl.js and quad-snd's audio.js leave in the page's global scope.

interface Engine {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  resize(width: number, height: number): void;
  focus(hasFocus: boolean): void;
  mouse_move(x: number, y: number): void;
  mouse_up(x: number, y: number, button: number): void;
  key_down(key: number, modifiers: number, repeat: boolean): void;
  key_press(character: number): void;
}

declare const canvas: HTMLCanvasElement;
declare const plugins: object[];
declare const importObject: { env: WebAssembly.ModuleImports };
declare let wasm_exports: Engine;
declare let wasm_memory: WebAssembly.Memory;
declare const audio_context: AudioContext | undefined;
declare function register_plugins(plugins: object[]): void;
declare function into_sapp_keycode(code: string): number | undefined;

interface Window {
  /** `index.html` starts this download. */
  gameResponse: Promise<Response>;
  /** Only with `?probe` in the address, for end-to-end tests. */
  probe?: { screen: string; frames: number[] };
}
