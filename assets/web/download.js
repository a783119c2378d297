// Compiles a WebAssembly module as it arrives.

/** A download that brings nothing for this long has failed. */
const PATIENCE_MS = 30_000;

/**
 * @template T
 * @param {Promise<T>} promise
 * @returns {Promise<T>}
 */
function unlessStalled(promise) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("timed out")), PATIENCE_MS);
    promise.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/**
 * @param {Promise<Response>} fetching
 * @param {(bytes: number) => void} [onProgress]
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compileModule(fetching, onProgress) {
  const response = await unlessStalled(fetching);
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  // Streaming is refused unless the host calls the file `application/wasm`.
  const streamed = WebAssembly.compileStreaming(response.clone()).catch(() => undefined);
  const reader = response.body.getReader();
  /** @type {BlobPart[]} */
  const chunks = [];
  let received = 0;
  for (let next; !(next = await unlessStalled(reader.read())).done; ) {
    chunks.push(next.value);
    received += next.value.length;
    onProgress?.(received);
  }
  return (await streamed) ?? WebAssembly.compile(await new Blob(chunks).arrayBuffer());
}
