// An unseen button over each of the game's widgets, for a screen reader to find, name and press.

import { element } from "./cover.js";
import { isFieldOpen } from "./field.js";
import { deliver, frameNow } from "./frames.js";

const layer = element("#widgets");
/** The button of the widget that has the game's focus. @type {HTMLElement} */
let focused = canvas;

/**
 * The label goes along, so that a button of a screen that has just gone presses nothing.
 * @param {"focus" | "press"} kind
 * @param {HTMLElement} button
 */
function tellGame(kind, button) {
  deliver(kind, button.dataset.index, button.dataset.label);
  frameNow();
}

/** @param {number} index */
function addButton(index) {
  const button = layer.appendChild(document.createElement("button"));
  button.dataset.index = String(index);
  button.onclick = () => tellGame("press", button);
  button.onfocus = () => button === focused || tellGame("focus", button);
  // The game has taken Space as it went down.
  button.onkeyup = (event) => event.preventDefault();
  return button;
}

/**
 * @param {HTMLElement} button
 * @param {string} line
 */
function update(button, line) {
  if (button.dataset.line === line) return;
  const [label, isOn, value, ...box] = line.split("\t");
  const [left, top, width, height] = box.map((pixels) => `${Math.max(1, Number(pixels) / devicePixelRatio)}px`);
  Object.assign(button.dataset, { line, label });
  Object.assign(button.style, { left, top, width, height });
  button.textContent = value ? `${label}: ${value}` : label;
  if (isOn) button.setAttribute("aria-pressed", isOn);
  else button.removeAttribute("aria-pressed");
}

/**
 * @param {string} list The index of the focused widget if there is one, and then a line for each widget.
 */
export function showWidgets(list) {
  const [focus, ...lines] = list.split("\n");
  const buttons = /** @type {HTMLElement[]} */ ([...layer.children]);
  lines.forEach((line, index) => update((buttons[index] ??= addButton(index)), line));
  const before = focused;
  focused = focus ? buttons[Number(focus)] : canvas;
  if (focused !== before && !isFieldOpen()) focused.focus({ preventScroll: true });
  buttons.slice(lines.length).forEach((button) => button.remove());
}
