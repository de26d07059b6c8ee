// A worker for each job that runs, and a few that wait for one.

import { tell } from "./page.js";
import { say } from "./words.js";

const MOST_IDLE = 3;

/** @type {Worker[]} */
const idle = [];
/** @type {Map<number, Worker>} */
const busy = new Map();
/** @type {WebAssembly.Module | undefined} */
let code;

/** @returns {Worker} */
function hire() {
  const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.postMessage(code);
  worker.onerror = () => idle.includes(worker) && idle.splice(idle.indexOf(worker), 1);
  return worker;
}

/**
 * @param {WebAssembly.Module} module
 * @returns {void}
 */
export function prepareWorkers(module) {
  code = module;
  idle.push(hire());
}

/**
 * @param {number} id
 * @param {number} entry
 * @param {number} work
 * @param {Uint8Array<ArrayBuffer>} input
 * @param {(news: Uint8Array | undefined) => void} hear It is given nothing at the end.
 * @returns {void}
 */
export function startJob(id, entry, work, input, hear) {
  const worker = idle.pop() ?? hire();
  busy.set(id, worker);
  worker.onmessage = ({ data }) => {
    if (!data && busy.delete(id) && idle.push(worker) > MOST_IDLE) {
      idle.shift()?.terminate();
    }
    hear(data);
  };
  worker.onerror = (event) => {
    tell("trouble", event.message ? say("page-job-failed", { cause: event.message }) : say("page-job-not-loaded"));
    cancelJob(id);
    hear(undefined);
  };
  worker.postMessage([entry, work, input], [input.buffer]);
}

/**
 * @param {number} id
 * @returns {void}
 */
export function cancelJob(id) {
  busy.get(id)?.terminate();
  if (busy.delete(id) && idle.length === 0) {
    idle.push(hire());
  }
}

/**
 * Called within a worker.
 * @param {Uint8Array<ArrayBuffer>} news
 * @returns {void}
 */
export function report(news) {
  postMessage(news, { transfer: [news.buffer] });
}
