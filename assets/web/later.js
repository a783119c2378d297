// The assets that come after the first frame: most of the jigsaw's pictures, and the hanzi that only players' titles use.

import { wakeIn } from "./frames.js";

/** A download that has failed is tried again no sooner than this, since the game may ask in every frame. */
const RETRY_MS = 5000;

/** @type {Uint8Array | undefined} */
let assets;
let failedAt = -Infinity;
/** @type {Promise<void> | undefined} */
let fetching;

async function download() {
  const response = await fetch(new URL("later.txt", import.meta.url));
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  assets = new Uint8Array(await response.arrayBuffer());
  wakeIn(0);
}

export function fetchLateAssets() {
  fetching ??= download().catch(() => {
    fetching = undefined;
    failedAt = performance.now();
  });
  return fetching;
}

/** @returns {Uint8Array | string | undefined} Empty while they are on their way, and nothing if they cannot be had. */
export function lateAssets() {
  if (performance.now() < failedAt + RETRY_MS) return undefined;
  fetchLateAssets();
  return assets ?? "";
}
