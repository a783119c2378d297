// Mends what gl.js leaves out: Cmd, a mouse that leaves the canvas, the focus, and waking the game.

import { fitCanvas } from "./canvas.js";
import { element } from "./cover.js";
import { isFieldOpen } from "./field.js";
import { frameNow, stopFrames, wakeIn } from "./frames.js";

/** miniquad's modifier bits. */
const [SHIFT, CTRL, ALT] = [1, 2, 4];

/** Whether the game has claimed the key that is going down. */
let isKeyClaimed = false;

function resize() {
  fitCanvas();
  // Resizing has blanked it.
  frameNow();
}

/**
 * @param {MouseEvent} event
 * @returns {[number, number]}
 */
function pointOf(event) {
  const { left, top } = canvas.getBoundingClientRect();
  return [(event.clientX - left) * devicePixelRatio, (event.clientY - top) * devicePixelRatio];
}

export function claimKey() {
  isKeyClaimed = true;
}

/**
 * The game gets the key's position, then its label, and then a frame at once, in which it claims a key
 * that it uses. Any other is left to the browser.
 * @param {KeyboardEvent} event
 */
function pressKey(event) {
  if (!element("#cover").hidden || isFieldOpen()) return;
  const isCommand = event.ctrlKey || event.metaKey;
  const modifiers = (event.shiftKey ? SHIFT : 0) | (isCommand ? CTRL : 0) | (event.altKey ? ALT : 0);
  wasm_exports.key_down(into_sapp_keycode(event.code) ?? 0, modifiers, event.repeat);
  if (event.key.length === 1) wasm_exports.key_press(event.key.charCodeAt(0));
  resumeSound();
  isKeyClaimed = false;
  frameNow();
  if (isKeyClaimed) event.preventDefault();
}

/** A browser suspends sound until a gesture, and again after a call or a switch of app. */
function resumeSound() {
  if (audio_context && audio_context.state !== "running") audio_context.resume().catch(() => {});
}

function endGesture() {
  resumeSound();
  frameNow();
}

/** The game pauses and saves when it loses the focus. */
function saveNow() {
  wasm_exports.focus(false);
  frameNow();
}

export function attachControls() {
  canvas.onkeydown = canvas.onkeyup = canvas.onkeypress = canvas.onmousemove = canvas.onmouseup = null;
  addEventListener("keydown", pressKey);
  addEventListener("mousemove", (event) => wasm_exports.mouse_move(...pointOf(event)));
  addEventListener("mouseup", (event) => event.button === 0 && wasm_exports.mouse_up(...pointOf(event), 0));
  for (const name of ["mouseup", "touchend"]) addEventListener(name, endGesture);
  for (const name of ["mousedown", "mousemove", "wheel", "touchstart", "touchmove", "touchcancel", "focus"]) {
    addEventListener(name, () => wakeIn(0));
  }
  // gl.js tries to prevent a touch's cancelling, which a browser logs as an error.
  addEventListener("touchcancel", (event) => (event.preventDefault = () => {}), { capture: true });
  // gl.js stops a touch from giving the focus, and without it a game in another site's frame stays paused.
  canvas.addEventListener("touchstart", () => canvas.focus({ preventScroll: true }), { capture: true, passive: true });
  // The last is Safari's pinch, which ignores the viewport's settings.
  for (const name of ["contextmenu", "selectstart", "gesturestart"]) canvas.addEventListener(name, (event) => event.preventDefault());

  for (const name of ["blur", "pagehide"]) addEventListener(name, saveNow);
  addEventListener("pageshow", () => wasm_exports.focus(true));
  document.addEventListener("visibilitychange", () => (document.hidden ? saveNow() : wakeIn(0)));
  canvas.addEventListener("webglcontextlost", () => {
    saveNow();
    stopFrames();
    location.reload();
  });

  window.onresize = resize;
  new ResizeObserver(resize).observe(element("main"));
  canvas.focus();
}
