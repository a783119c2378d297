// Fetches a WebAssembly module, and compiles it as it arrives.

/** A download that brings nothing for this long has failed. */
const PATIENCE_MS = 30_000;

/**
 * @param {string} name
 * @param {(bytes: number) => void} [onProgress]
 * @returns {Promise<WebAssembly.Module>}
 */
export async function downloadModule(name, onProgress) {
  const stop = new AbortController();
  let timer = 0;
  const keepWaiting = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stop.abort(), PATIENCE_MS);
  };
  keepWaiting();
  const response = await fetch(new URL(name, import.meta.url), { signal: stop.signal });
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  // Streaming is refused unless the host calls the file `application/wasm`.
  const streamed = WebAssembly.compileStreaming(response.clone()).catch(() => undefined);
  const reader = response.body.getReader();
  /** @type {BlobPart[]} */
  const chunks = [];
  for (let received = 0, next = await reader.read(); !next.done; next = await reader.read()) {
    keepWaiting();
    chunks.push(next.value);
    received += next.value.length;
    onProgress?.(received);
  }
  clearTimeout(timer);
  return (await streamed) ?? WebAssembly.compile(await new Blob(chunks).arrayBuffer());
}
