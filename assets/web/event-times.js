// When each key and pointer event happened, which miniquad does not pass on. A solve is timed by these.

/** The calls by which miniquad hears of such an event, and the events that cause them. */
const CALLS = ["key_down", "mouse_move", "mouse_down", "mouse_up", "touch"];
const EVENTS = ["keydown", "mousemove", "mousedown", "mouseup", "touchstart", "touchmove", "touchend", "touchcancel"];

/** @type {number[]} */
const times = [];
let eventSeconds = 0;

/**
 * The same exports, noting the event's time at each of the calls.
 * @param {WebAssembly.Exports} exports
 * @returns {WebAssembly.Exports}
 */
export function timeEvents(exports) {
  for (const name of EVENTS) addEventListener(name, (event) => (eventSeconds = event.timeStamp / 1000), { capture: true });
  const timed = { ...exports };
  for (const name of CALLS) {
    const call = /** @type {(...values: unknown[]) => void} */ (exports[name]);
    timed[name] = (/** @type {unknown[]} */ ...values) => {
      times.push(eventSeconds);
      call(...values);
    };
  }
  return timed;
}

/** @returns {string} */
export function takeEventTimes() {
  return times.splice(0).join(" ");
}
