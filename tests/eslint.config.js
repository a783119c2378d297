import js from "@eslint/js";
import globals from "globals";

/** What gl.js and audio.js leave in the page; `assets/web/engine.d.ts` gives their types. */
const engine = Object.fromEntries(
  ["canvas", "plugins", "importObject", "audio_context", "register_plugins", "into_sapp_keycode"].map((name) => [name, "readonly"]),
);
const page = { ...globals.browser, ...engine, wasm_exports: "writable", wasm_memory: "writable" };

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  // The newest syntax that the oldest supported browsers have in full.
  { files: ["assets/web/*.js"], languageOptions: { ecmaVersion: 2021, globals: page } },
  // Tests send functions into the page to be run there.
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.node, ...page } } },
];
