// What comes and goes by picker, drop, download, share sheet and clipboard.

import { element } from "./cover.js";
import { closeField, copyByField, offerPasteField } from "./field.js";
import { deliver, frameNow } from "./frames.js";
import { MOST_PIXELS, loadPicture, smallCopy } from "./photos.js";

/** As `LARGEST_FILE_MB` in the game. */
const LARGEST_FILE = 200 << 20;

/** @param {File} file */
async function receiveOne(file) {
  if (file.size > LARGEST_FILE) return deliver("too-large", file.name);
  const picture = await loadPicture(file);
  if (picture && picture.width * picture.height > MOST_PIXELS) return deliver("too-many-pixels", `${picture.width}x${picture.height}`);
  // What is no picture, or a damaged one, goes as it is: the game says what is wrong with it.
  const content = (picture && (await smallCopy(picture, file))) ?? file;
  deliver("file", file.name, new Uint8Array(await content.arrayBuffer()));
}

/** @param {Iterable<File>} files */
async function receive(files) {
  for (const file of [...files]) await receiveOne(file).catch(() => deliver("unreadable", file.name));
}

const picker = /** @type {HTMLInputElement} */ (element("#picker"));

/** @param {string} accept */
export function pick(accept) {
  Object.assign(picker, { accept, value: "", onchange: () => receive(picker.files ?? []) }).click();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes, type = "text/plain") {
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} name
 * @param {BlobPart} content
 * @returns {ShareData}
 */
const asShared = (name, content) => ({ files: [new File([content], name, { type: "text/plain" })] });

export function canShare() {
  return navigator.canShare?.(asShared("fangge.txt", " ")) ?? false;
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function share(name, bytes) {
  // The player knows of having cancelled.
  navigator.share(asShared(name, bytes)).catch((error) => error.name === "AbortError" || deliver("no-share"));
}

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    deliver("copied");
  } catch {
    copyByField(text);
  }
}

export async function paste() {
  try {
    deliver("paste", "", await navigator.clipboard.readText());
  } catch {
    offerPasteField();
  }
}

/**
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function takeTransfer(event, data) {
  event.preventDefault();
  event.stopImmediatePropagation();
  const text = data?.getData("text/plain") ?? "";
  if (data?.files.length && (event.type === "drop" || !text)) receive(data.files);
  else deliver("paste", "", text);
  closeField();
  // Or keys that follow within the frame would come before it.
  frameNow();
}

export function attachExchange() {
  window.ondrop = (event) => takeTransfer(event, event.dataTransfer);
  addEventListener("paste", (event) => takeTransfer(event, event.clipboardData), { capture: true });
}
