// When the game gets a frame, and what is waiting for it there.

import { followDensity } from "./canvas.js";
import { showFailure } from "./cover.js";

const encoder = new TextEncoder();
/** @type {Uint8Array[]} */
const events = [];
let isRunning = false;
let isInFrame = false;
let animation = 0;
let timer = 0;

export function startFrames() {
  isRunning = true;
  frameNow();
}

export function stopFrames() {
  isRunning = false;
}

/**
 * Runs a frame inside the current event. A browser opens a picker or the clipboard only in a real gesture,
 * and a page that is being hidden gets no other chance to save.
 */
export function frameNow() {
  if (!isRunning || isInFrame) return;
  cancelAnimationFrame(animation);
  animation = 0;
  isInFrame = true;
  try {
    followDensity();
    wasm_exports.frame();
  } catch (error) {
    stopFrames();
    showFailure("crash", error);
  }
  isInFrame = false;
}

/** @param {number} seconds */
export function wakeIn(seconds) {
  clearTimeout(timer);
  // A timer drops a part of a millisecond, and a frame that comes early would only ask for another.
  if (seconds > 0) timer = setTimeout(wakeIn, Math.ceil(seconds * 1000), 0);
  else animation ||= requestAnimationFrame(frameNow);
}

/**
 * Hands the game something from outside; `Host::events` lists the kinds.
 * @param {string} kind
 * @param {string} [name]
 * @param {Uint8Array | string} [content]
 */
export function deliver(kind, name = "", content = "") {
  const head = encoder.encode(`${kind}\0${name}\0`);
  const body = typeof content === "string" ? encoder.encode(content) : content;
  const message = new Uint8Array(head.length + body.length);
  message.set(head);
  message.set(body, head.length);
  events.push(message);
  wakeIn(0);
}

/** @returns {Uint8Array | undefined} */
export function nextEvent() {
  return events.shift();
}

/** @returns {boolean} */
export function hasEvents() {
  return events.length > 0;
}
