// A Worker that does one job at a time, in the module built from `src/worker.rs`. `jobs.js` gives it its orders.

/**
 * @typedef {object} Jobs
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} make_room
 * @property {() => void} begin
 * @property {() => number} step
 * @property {() => number} report
 * @property {() => number} report_length
 */

/** A job reports, and looks for orders, this often. */
const TURN_MS = 25;
/** A job pauses when it has not been asked after for this long. */
const LEASE_MS = 500;

/** @type {Promise<Jobs>} */
let instantiating;
/** @type {Jobs | undefined} Set while there is a job. */
let jobs;
let leaseEnd = 0;
let isTurnDue = false;
/** A message to itself lets orders in between turns, without the delay of a timer. */
const turns = new MessageChannel();

function askForTurn() {
  if (isTurnDue || !jobs || performance.now() > leaseEnd) return;
  isTurnDue = true;
  turns.port2.postMessage(0);
}

/** @param {Jobs} running */
function takeTurn(running) {
  const turnEnd = performance.now() + TURN_MS;
  let hasMore = running.step();
  while (hasMore && performance.now() < turnEnd) hasMore = running.step();
  const start = running.report() >>> 0;
  const report = new Uint8Array(running.memory.buffer, start, running.report_length()).slice();
  postMessage({ report, isDone: !hasMore, memory: running.memory.buffer.byteLength }, [report.buffer]);
  if (!hasMore) jobs = undefined;
}

/** @param {Uint8Array} request */
async function begin(request) {
  const exports = await instantiating;
  const start = exports.make_room(request.length) >>> 0;
  new Uint8Array(exports.memory.buffer).set(request, start);
  exports.begin();
  jobs = exports;
  askForTurn();
}

/** A panic, or no memory left. The page ends this worker. */
function crash() {
  jobs = undefined;
  postMessage({ hasCrashed: true });
}

turns.port1.onmessage = () => {
  isTurnDue = false;
  try {
    if (jobs) takeTurn(jobs);
  } catch {
    crash();
  }
  askForTurn();
};

onmessage = (/** @type {MessageEvent<{ module?: WebAssembly.Module, request?: Uint8Array }>} */ { data }) => {
  leaseEnd = performance.now() + LEASE_MS;
  if (data.module) instantiating = WebAssembly.instantiate(data.module).then(({ exports }) => /** @type {Jobs} */ (/** @type {unknown} */ (exports)));
  if (data.request) begin(data.request).catch(crash);
  askForTurn();
};
onmessageerror = crash;

export {};
