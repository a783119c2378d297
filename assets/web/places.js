// Keeps one entry in the browser's history for each scene in the stack, so that Back goes back a screen,
// and keeps the puzzle on show in the address.

import { element } from "./cover.js";
import { closeField, isFieldOpen } from "./field.js";
import { deliver, hasEvents, wakeIn } from "./frames.js";

/** If the browser has not made a step through its history by now, it never will. */
const STEP_PATIENCE_MS = 1000;

export const isFramed = parent !== window;

/** How deep the current entry is. A reload keeps it. */
let depth = Number(history.state?.depth ?? 0);
/** While the page is stepping back by itself: the timer that gives up on it. */
let stepping = 0;

/**
 * @param {number} steps How many times the game has something for Back to close.
 * @param {string} fragment
 * @param {string} bookmark What the game needs, beside the link, to come back to it.
 */
export function showPlace(steps, fragment, bookmark) {
  // An entry without a state is a link that was just followed, whose `popstate` is still to come.
  if (stepping || hasEvents() || !history.state) return;
  const wanted = steps + Number(isFieldOpen());
  const address = location.pathname + location.search + (fragment && `#${fragment}`);
  if (wanted < depth) {
    stepping = setTimeout(() => ([stepping, depth] = [0, wanted]), STEP_PATIENCE_MS);
    history.go(wanted - depth);
  } else if (wanted > depth) {
    while (depth < wanted) history.pushState({ depth: ++depth, bookmark }, "", address);
  } else if (location.hash.slice(1) !== fragment || history.state.bookmark !== bookmark) {
    history.replaceState({ depth, bookmark }, "", address);
  }
}

/** Where the game's links lead. The address of a frame may last only until the next upload, so the game's own site comes first. */
export function address() {
  return (isFramed && element("[data-site]").dataset.site) || location.origin + location.pathname;
}

function openAddress() {
  deliver("reload", location.hash.slice(1), history.state?.bookmark ?? "");
}

/** @param {PopStateEvent} event */
function follow(event) {
  const before = depth;
  const fields = Number(!stepping && isFieldOpen());
  if (fields) closeField();
  if (!event.state) {
    // A fragment that was typed or followed has made an entry of its own.
    history.replaceState({ depth: ++depth }, "");
    deliver("link", location.hash.slice(1));
  } else {
    depth = event.state.depth;
    if (!stepping && depth > before && location.hash) openAddress();
    for (let steps = stepping ? 0 : before - depth - fields; steps > 0; steps--) deliver("back");
  }
  clearTimeout(stepping);
  stepping = 0;
  wakeIn(0);
}

export function followAddress() {
  history.replaceState({ ...history.state, depth }, "");
  if (location.hash.length > 1) openAddress();
  addEventListener("popstate", follow);
}
