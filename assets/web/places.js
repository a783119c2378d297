// Keeps one entry in the browser's history for each scene in the stack, so that Back goes back a screen,
// and keeps the puzzle on show in the address.

import { closeField } from "./field.js";
import { deliver, hasEvents, wakeIn } from "./frames.js";

/** If the browser has not made a step through its history by now, it never will. */
const STEP_PATIENCE_MS = 1000;

/** How deep the current entry is. A reload keeps it. */
let depth = Number(history.state?.depth ?? 0);
/** While the page is stepping back by itself: the timer that gives up on it. */
let stepping = 0;

/**
 * @param {number} wanted The depth of the game's stack.
 * @param {string} fragment
 */
export function showPlace(wanted, fragment) {
  // An entry without a state is a link that was just followed, whose `popstate` is still to come.
  if (stepping || hasEvents() || !history.state) return;
  const address = location.pathname + location.search + (fragment && `#${fragment}`);
  if (wanted < depth) {
    stepping = setTimeout(() => ([stepping, depth] = [0, wanted]), STEP_PATIENCE_MS);
    history.go(wanted - depth);
  } else if (wanted > depth) {
    while (depth < wanted) history.pushState({ depth: ++depth }, "", address);
  } else if (location.hash.slice(1) !== fragment) {
    history.replaceState({ depth }, "", address);
  }
}

/** @param {PopStateEvent} event */
function follow(event) {
  const before = depth;
  if (!stepping) closeField();
  if (!event.state) {
    // A fragment that was typed or followed has made an entry of its own.
    history.replaceState({ depth: ++depth }, "");
    deliver("link", location.hash.slice(1));
  } else {
    depth = event.state.depth;
    if (!stepping && depth > before && location.hash) deliver("link", location.hash.slice(1));
    for (let steps = stepping ? 0 : before - depth; steps > 0; steps--) deliver("back");
  }
  clearTimeout(stepping);
  stepping = 0;
  wakeIn(0);
}

export function followAddress() {
  history.replaceState({ depth }, "");
  if (location.hash.length > 1) deliver("link", location.hash.slice(1));
  addEventListener("popstate", follow);
}
