// The page's side of the worker. Nothing is downloaded until something here is called.

import { decimalMark, label } from "./labels.js";
import { download } from "./site.js";

const INTERPRETER = "assets/rulebook/vendor/pyodide/interpreter.bin";

/** Python refused. `field` leads to the bad argument; `text` and `column` place a typo in dice. */
export class Refusal extends Error {
  constructor(problem) {
    super(problem.message);
    Object.assign(this, problem);
  }
}

/** Python could not be loaded. The next request tries again. */
export class Unavailable extends Error {}

const waiting = new Map();
let worker;
let fetching;
let ready = false;
let count = 0;

function stop() {
  worker?.terminate();
  fetching?.abort();
  worker = undefined;
  ready = false;
}

function fail(cause) {
  stop();
  const message = label(
    "python.unavailable",
    "The dice and calculators could not load. Check your connection and try again.",
  );
  for (const { reject } of waiting.values()) reject(new Unavailable(message, { cause }));
  waiting.clear();
}

function receive({ target, data }) {
  if (target !== worker) return;
  if (data.stopped) return fail(data.stopped);
  ready = true;
  const job = waiting.get(data.id);
  if (!job) return;
  waiting.delete(data.id);
  const { value, problem } = JSON.parse(data.answer);
  if (problem) job.reject(new Refusal(problem));
  else job.resolve(value);
}

/** The page fetches the largest file, so that the line is not idle while the worker's script is awaited. */
async function handOverInterpreter() {
  fetching = new AbortController();
  const { signal } = fetching;
  try {
    const interpreter = await download(INTERPRETER, { signal });
    if (!signal.aborted) worker.postMessage({ interpreter }, [interpreter]);
  } catch (error) {
    if (!signal.aborted) fail(error);
  }
}

/** Begin loading Python, ahead of the first request. */
export function start() {
  if (worker) return;
  try {
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = receive;
    worker.onerror = fail;
    handOverInterpreter();
    for (const [id, { request }] of waiting) worker.postMessage({ id, request });
  } catch (error) {
    fail(error);
  }
}

/** Whether a request made now would be answered at once. */
export const isIdle = () => ready && waiting.size === 0;

// A page that is kept for Back loses its downloads, so unfinished work begins afresh on its return.
addEventListener("pagehide", () => isIdle() || stop());
addEventListener("pageshow", () => waiting.size && start());

/** A whole number of `bits` or a few more, from the browser's cryptographic source. */
export function randomBits(bits) {
  const words = crypto.getRandomValues(new Uint32Array(Math.ceil(bits / 32)));
  return words.reduce((sum, word) => (sum << 32n) | BigInt(word), 0n);
}

/** Only ending the worker stops Python in mid-calculation. The other requests go to a new one. */
function cancel(id, reason) {
  const job = waiting.get(id);
  if (!job) return;
  waiting.delete(id);
  job.reject(reason);
  stop();
  if (waiting.size) start();
}

/** Send one of the actions of `rulebook.runtime.requests`. */
export function ask(action, details, { seed = randomBits(256), signal } = {}) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const id = ++count;
    const readings = document.querySelector("[data-readings]")?.dataset.readings;
    const request = JSON.stringify({ ...details, action, readings, seed: String(seed), mark: decimalMark });
    waiting.set(id, { request, resolve, reject });
    signal?.addEventListener("abort", () => cancel(id, signal.reason), { once: true });
    if (worker) worker.postMessage({ id, request });
    else start();
  });
}

/**
 * Run a function of the book's mechanics: `await call("game.luck.test", { luck: 7 })`.
 * Its `dice` are random, or follow `seed`, or show `faces` ("3 5"). `signal` cancels it.
 */
export const call = (name, values = {}, { faces = "", ...options } = {}) =>
  ask("call", { function: name, arguments: values, faces }, options);
