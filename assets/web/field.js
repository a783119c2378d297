// A real text field, for where the page may not use the clipboard: over plain HTTP, and inside chat apps.

import { element, translated } from "./cover.js";
import { deliver, wakeIn } from "./frames.js";

const WORDS = {
  paste: { en: "Paste a level, a link or your progress here.", zh: "请在这里粘贴关卡、链接或进度。" },
  copy: { en: "Copy this text: press and hold it, or use Ctrl+C.", zh: "请复制这段文字：长按它，或按 Ctrl+C。" },
  open: { en: "Open", zh: "打开" },
  selectAll: { en: "Select all", zh: "全选" },
  close: { en: "Close", zh: "关闭" },
};

const panel = element("#field");
const field = /** @type {HTMLTextAreaElement} */ (element("#field textarea"));

export function isFieldOpen() {
  return !panel.hidden;
}

export function closeField() {
  if (!isFieldOpen()) return;
  panel.hidden = true;
  field.value = "";
  canvas.focus();
  wakeIn(0);
}

function selectAll() {
  field.focus();
  // iOS ignores `select`.
  field.setSelectionRange(0, field.value.length);
}

/**
 * @param {keyof typeof WORDS} label
 * @param {keyof typeof WORDS} action
 * @param {() => void} act
 */
function openField(label, action, act) {
  element("#field label").textContent = translated(WORDS[label]);
  element("#field [type=submit]").textContent = translated(WORDS[action]);
  element("#field [type=reset]").textContent = translated(WORDS.close);
  panel.onsubmit = (event) => {
    event.preventDefault();
    act();
  };
  panel.onreset = closeField;
  panel.hidden = false;
  // The next frame gives the field an entry in the history, for Back to close.
  wakeIn(0);
  selectAll();
}

/** A paste is taken at once. The button is for a keyboard that types the clipboard's text instead. */
export function offerPasteField() {
  Object.assign(field, { value: "", readOnly: false });
  openField("paste", "open", () => {
    deliver("paste", "", field.value);
    closeField();
  });
}

/**
 * Tries the old way of copying, which needs a field. If that is refused too, the field stays for the player.
 * @param {string} text
 */
export function copyByField(text) {
  Object.assign(field, { value: text, readOnly: true });
  openField("copy", "selectAll", selectAll);
  if (document.execCommand("copy")) {
    deliver("copied");
    closeField();
  }
}

panel.addEventListener("keydown", (event) => {
  // The game must not get the key that closes the field.
  event.stopPropagation();
  if (event.key === "Escape") closeField();
});
