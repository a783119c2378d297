// What comes and goes by picker, drop, download, share sheet and clipboard.

import { closeField, copyByField, offerPasteField } from "./field.js";
import { deliver, frameNow } from "./frames.js";

/** As `LARGEST_FILE_MB` in the game. */
const LARGEST_FILE = 200 << 20;
/** As in the game's `photo` module. */
const MOST_PIXELS = 128_000_000;
const KEPT_PIXELS = 1024 * 768;
const PAPER = "#f7f0e0";

/**
 * An image element shows what it can of a file that is cut short, and does not complain.
 * @param {File} file
 */
async function isDamaged(file) {
  const decoded = await createImageBitmap(file).catch(() => undefined);
  decoded?.close();
  return !decoded;
}

/**
 * The browser decodes and shrinks a picture, since the game's own memory would never shrink again.
 * What it cannot decode, or what is absurdly large, goes to the game as it is, to be named.
 * @param {File} file
 * @returns {Promise<Blob>}
 */
async function shrunk(file) {
  const picture = new Image();
  const isPicture = await new Promise((resolve) => {
    picture.onload = () => resolve(true);
    picture.onerror = () => resolve(false);
    picture.src = URL.createObjectURL(file);
  });
  URL.revokeObjectURL(picture.src);
  // Loading has read only the header.
  const { naturalWidth: width, naturalHeight: height } = picture;
  if (!isPicture || width * height > MOST_PIXELS) return file;

  const scale = Math.min(1, Math.sqrt(KEPT_PIXELS / (width * height)));
  const copy = document.createElement("canvas");
  [copy.width, copy.height] = [width, height].map((side) => Math.max(1, Math.round(side * scale)));
  const context = copy.getContext("2d", { willReadFrequently: true });
  if (!context) return file;
  context.imageSmoothingQuality = "high";
  // The element itself, since iOS 15 ignores a photo's orientation in an ImageBitmap.
  context.drawImage(picture, 0, 0, copy.width, copy.height);
  const isBottomBlank = context.getImageData(0, copy.height - 1, copy.width, 1).data.every((byte) => byte === 0);
  if (isBottomBlank && (await isDamaged(file))) return file;
  // The game reads only JPEG here, which has no transparency.
  context.globalCompositeOperation = "destination-over";
  context.fillStyle = PAPER;
  context.fillRect(0, 0, copy.width, copy.height);
  return new Promise((resolve) => copy.toBlob((blob) => resolve(blob ?? file), "image/jpeg", 1));
}

/** @param {Iterable<File>} files */
async function receive(files) {
  for (const file of [...files]) {
    try {
      if (file.size > LARGEST_FILE) deliver("too-large", file.name);
      else deliver("file", file.name, new Uint8Array(await (await shrunk(file)).arrayBuffer()));
    } catch {
      deliver("unreadable", file.name);
    }
  }
}

/** Safari forgets a picker that nothing refers to. */
const picker = Object.assign(document.createElement("input"), { type: "file" });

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
