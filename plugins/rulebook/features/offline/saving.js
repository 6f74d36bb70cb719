// Fills a build: with every file if the reader asked, else with what the build before it held.
// Only then does it take that build's place.

import { digestOf, isPage, Superseded } from "./copy.js";
import { copyOf, empty, shelf, tidy, write } from "./shelf.js";

const LANES = 6;
/** A file is given this long, and a second more for each 10 kB, before the network counts as gone. */
const STALLED = 30000;

let job;

/** Bytes stored so far, while a filling is under way. */
export const progress = () => job?.done;

/** Files named after their contents change their names from one build to the next. */
const family = (path) => path.replace(/\.[0-9a-f]{8,}\./, ".");

async function successors(old, target, files) {
  const { needs, modules } = await target.summary();
  const held = await old.paths();
  const wanted = new Set([...held, ...modules, ...held.flatMap((path) => needs[path] ?? [])].map(family));
  return [...files.keys()].filter((path) => wanted.has(family(path)));
}

/** A signal that aborts when `signal` does, or after `wait`. `AbortSignal.any` needs Safari 17.4. */
function limited(signal, wait) {
  signal.throwIfAborted();
  const either = new AbortController();
  for (const cause of [signal, AbortSignal.timeout(wait)]) {
    cause.addEventListener("abort", () => either.abort(cause.reason), { signal: either.signal });
  }
  return either.signal;
}

/** `changed` says that the build is known to have changed this file since `old`. */
async function obtain(target, old, path, { digest, size, changed }, signal) {
  const earlier = await old.match(path);
  if (digestOf(earlier) === digest) return earlier;
  const file = await target.download(path, digest, limited(signal, Math.ceil(STALLED + size / 10)));
  // Some hosts add to pages or shrink pictures. Code must be exact, and nothing may be last build's.
  const exact = Object.hasOwn((await target.summary()).code, path);
  const suspect = file.digest !== digest && (exact || (changed && file.digest === digestOf(earlier)));
  if (!file.ok || suspect) throw new Superseded();
  return file.copy();
}

async function fill(target, old, work) {
  const files = await target.files();
  const before = await old.sealedFiles();
  const everything = shelf.wanted;
  const paths = everything ? [...files.keys()] : await successors(old, target, files);
  // If the network goes half-way, pages are no use without their code.
  const queue = paths.sort((a, b) => isPage(a) - isPage(b)).values();
  const { signal } = work.stop;
  async function lane() {
    for (const path of queue) {
      signal.throwIfAborted();
      const [digest, size] = files.get(path);
      if (digestOf(await target.match(path)) !== digest) {
        const changed = before.has(path) && before.get(path)[0] !== digest;
        await target.put(path, await obtain(target, old, path, { digest, size, changed }, signal));
        work.added.push(path);
      }
      work.done += size;
    }
  }
  await Promise.all(Array.from({ length: LANES }, () => lane().catch((error) => work.stop.abort(error))));
  signal.throwIfAborted();
  await target.seal(files);
  Object.assign(shelf, { kept: target.id, whole: everything, tooLarge: null });
}

/** Give back the room that was taken. A saved build stays; pages that were merely read give way. */
async function backOut(target, work) {
  await target.forget(work.added);
  if (shelf.wanted) shelf.tooLarge = target.id;
  if (!shelf.whole) Object.assign(shelf, { wanted: false, kept: target.id });
}

function isBehind() {
  if (!shelf.latest || (shelf.wanted && shelf.tooLarge === shelf.latest)) return false;
  return shelf.kept !== shelf.latest || (shelf.wanted && !shelf.whole);
}

async function run(work) {
  while (isBehind() && !work.stop.signal.aborted) {
    const target = copyOf(shelf.latest);
    Object.assign(work, { done: 0, added: [] });
    try {
      await fill(target, copyOf(shelf.kept), work);
    } catch (error) {
      if (error.name !== "QuotaExceededError") return;
      await backOut(target, work);
    }
    // The stored record must never name a build that has been deleted.
    if (await write()) await tidy();
  }
}

/** Do whatever filling is due. After a failure, the next call goes on from where this one stopped. */
export function catchUp() {
  if (!job && isBehind()) {
    job = { done: 0, stop: new AbortController() };
    job.over = run(job).finally(() => {
      job = undefined;
    });
  }
  return job?.over;
}

/** Give up a first save. The pages that were read stay. */
export async function cancel() {
  if (shelf.whole) return;
  const stopped = job;
  shelf.wanted = false;
  stopped?.stop.abort();
  await stopped?.over;
  if (stopped) await copyOf(shelf.latest).forget(stopped.added);
  await write();
}

export async function remove() {
  job?.stop.abort();
  await job?.over;
  await empty();
}
