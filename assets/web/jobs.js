// Gives each of the game's jobs a Worker (`worker.js`). Ending the Worker cancels the job and gives its memory back.

import { compileModule } from "./download.js";
import { wakeIn } from "./frames.js";

/** A worker that is done is kept for the next job, with the tables that it has built, unless it has grown past this. */
const MOST_SPARE_BYTES = 32 << 20;

/**
 * @typedef {object} Job
 * @property {"fetching" | "running" | "unreachable" | "crashed"} state
 * @property {Uint8Array[]} reports Those that the game has yet to read.
 * @property {Worker} [worker]
 */

/** @type {Map<string, Job>} */
const jobs = new Map();
let lastTicket = 0;
/** @type {Promise<WebAssembly.Module | undefined> | undefined} */
let fetching;
/** @type {WebAssembly.Module | undefined} */
let module;
/** @type {Worker | undefined} */
let spare;

/** A download that fails is tried again by the next job. */
export function fetchWorker() {
  fetching ??= compileModule(fetch(new URL("worker.wasm", import.meta.url))).then(
    (compiled) => (module = compiled),
    () => (fetching = undefined),
  );
  return fetching;
}

/** @returns {Worker} */
function hireWorker() {
  const worker = spare ?? new Worker(new URL("worker.js", import.meta.url));
  if (!spare) worker.postMessage({ module });
  spare = undefined;
  return worker;
}

/**
 * @param {Job} job
 * @param {"unreachable" | "crashed"} state
 */
function fail(job, state) {
  job.worker?.terminate();
  job.worker = undefined;
  job.state = state;
  wakeIn(0);
}

/**
 * @param {Job} job
 * @param {Uint8Array<ArrayBuffer>} request
 */
function run(job, request) {
  const worker = hireWorker();
  job.worker = worker;
  job.state = "running";
  worker.onerror = (event) => {
    event.preventDefault();
    // A script that did not load gives a bare event.
    fail(job, event.message ? "crashed" : "unreachable");
  };
  worker.onmessage = ({ data }) => {
    if (job.worker !== worker) return;
    if (data.hasCrashed) return fail(job, "crashed");
    job.reports.push(data.report);
    if (!data.isDone) return;
    job.worker = undefined;
    if (data.memory > MOST_SPARE_BYTES) {
      worker.terminate();
    } else {
      spare?.terminate();
      spare = worker;
    }
    wakeIn(0);
  };
  worker.postMessage({ request }, [request.buffer]);
}

/**
 * @param {Uint8Array<ArrayBuffer>} request
 * @returns {string} The job's ticket.
 */
export function startJob(request) {
  const ticket = String(++lastTicket);
  /** @type {Job} */
  const job = { state: module ? "running" : "fetching", reports: [] };
  jobs.set(ticket, job);
  fetchWorker()
    .then(() => {
      if (!module) fail(job, "unreachable");
      else if (jobs.has(ticket)) run(job, request);
    })
    .catch(() => fail(job, "crashed"));
  return ticket;
}

/** @param {string} ticket */
export function keepRunning(ticket) {
  if (!document.hidden) jobs.get(ticket)?.worker?.postMessage({});
}

/** @param {string} ticket */
export function jobReport(ticket) {
  return jobs.get(ticket)?.reports.shift();
}

/** @param {string} ticket */
export function jobState(ticket) {
  return jobs.get(ticket)?.state;
}

/** @param {string} ticket */
export function endJob(ticket) {
  const job = jobs.get(ticket);
  jobs.delete(ticket);
  job?.worker?.terminate();
  if (job) job.worker = undefined;
}
