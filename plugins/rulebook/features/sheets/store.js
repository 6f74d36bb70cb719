// The characters that this browser keeps. Each has a key of its own, so no write can touch another.

import { randomBits } from "../../browser/python.js";
import { storageKey } from "../../browser/site.js";

const VERSION = 1;
const UNDOS = 30;
/** A pause in typing of this many milliseconds starts a new step for Undo. */
const PAUSE = 5000;

/** By key: the `text` that the browser would not take, and the `base` that it held at the time. */
const unsaved = new Map();

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const newId = () => randomBits(64).toString(36);

/** Reading `localStorage` throws when storage is blocked. */
function attempt(action, otherwise = null) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

const stored = (key) => attempt(() => localStorage.getItem(key));

function flush() {
  for (const [key, { text, base }] of unsaved) {
    attempt(() => {
      // Another tab has changed this character while we could not save it: both versions are kept.
      const theirs = stored(key);
      if (theirs !== null && theirs !== base) {
        localStorage.setItem(key.replace(/[^:]*$/, newId()), theirs);
        unsaved.set(key, { text, base: theirs });
      }
      localStorage.setItem(key, text);
      unsaved.delete(key);
    });
  }
}

addEventListener("beforeunload", (event) => {
  flush();
  if (unsaved.size) event.preventDefault();
});

const isEntry = (entry) =>
  entry?.version === VERSION &&
  typeof entry.record?.character?.name === "string" &&
  [entry.undo, entry.redo].every(Array.isArray);

/**
 * An entry is `{version, record, added, imported, changed, removed, undo, redo}`.
 * One that cannot be read has only `text`.
 */
export class Store {
  /** Whether the browser has promised not to clear its storage. `onKept` is called when it has answered. */
  isKept = true;
  onKept = () => {};

  constructor(sheet) {
    this.#askToKeep("persisted");
    this.prefix = storageKey(`character:${sheet}:`);
    this.drawnKey = storageKey(`drawn-sheet:${sheet}`);
    this.openKey = storageKey(`open-character:${sheet}`);
  }

  read(id) {
    const text = unsaved.get(this.prefix + id)?.text ?? stored(this.prefix + id);
    if (text === null) return undefined;
    const entry = attempt(() => JSON.parse(text));
    return isEntry(entry) ? entry : { text };
  }

  /** Each entry with its `id`, the last changed first. */
  list() {
    const keys = new Set([...attempt(() => Object.keys(localStorage), []), ...unsaved.keys()]);
    const ids = [...keys]
      .filter((key) => key.startsWith(this.prefix))
      .map((key) => key.slice(this.prefix.length));
    return ids.map((id) => ({ ...this.read(id), id })).sort((a, b) => (b.changed ?? 0) - (a.changed ?? 0));
  }

  isUnsaved(id) {
    return unsaved.has(this.prefix + id);
  }

  get hasUnsaved() {
    return [...unsaved.keys()].some((key) => key.startsWith(this.prefix));
  }

  #write(id, changes) {
    const key = this.prefix + id;
    const entry = { version: VERSION, undo: [], redo: [], ...this.read(id), ...changes, changed: Date.now() };
    const { base } = unsaved.get(key) ?? { base: stored(key) };
    unsaved.set(key, { text: JSON.stringify(entry), base });
    flush();
  }

  /** Always under a new id, so that nothing that arrives can replace a character. */
  add(record, { imported = false } = {}) {
    const id = newId();
    this.#write(id, { record, added: Date.now(), imported });
    this.#askToKeep("persist");
    return id;
  }

  /** `question` is "persist", which asks the browser never to clear the site's storage, or "persisted". */
  async #askToKeep(question) {
    this.isKept = Boolean(await navigator.storage?.[question]?.().catch(() => false));
    this.onKept();
  }

  /** A change that `joins` the last step's `run`, such as the next letter of a word, is undone with it. */
  change(id, record, title, { run, joins } = {}) {
    const { record: before, undo, changed } = this.read(id);
    if (same(before, record)) return;
    const continues = joins && undo.at(-1)?.run === run && Date.now() - changed < PAUSE;
    const steps = continues ? undo : [...undo, { title, run, record: before }];
    this.#write(id, { record, undo: steps.slice(-UNDOS), redo: [] });
  }

  /** Step one way, "undo" or "redo", and give the step's title. */
  travel(id, way) {
    const entry = this.read(id);
    const step = entry[way].at(-1);
    if (!step) return undefined;
    const back = way === "undo" ? "redo" : "undo";
    const trail = [...entry[back], { title: step.title, record: entry.record }];
    this.#write(id, { record: step.record, [way]: entry[way].slice(0, -1), [back]: trail });
    return step.title;
  }

  setRemoved(id, removed) {
    this.#write(id, { removed });
  }

  destroy(id) {
    unsaved.delete(this.prefix + id);
    for (const key of [this.prefix + id, this.drawnKey]) attempt(() => localStorage.removeItem(key));
    flush();
  }

  /** Keep the sheet as last drawn, to show after a reload while Python starts. It is only a cache. */
  setDrawn(record, { summary, problems, parts, plain }) {
    const view = { summary, problems, parts: plain ?? parts };
    const text = JSON.stringify({ version: VERSION, record, view });
    attempt(() => localStorage.setItem(this.drawnKey, text));
  }

  drawn(record) {
    const cached = attempt(() => JSON.parse(stored(this.drawnKey)));
    return cached?.version === VERSION && same(cached.record, record) ? cached.view : undefined;
  }

  /** The character that this tab has open, or "" for none. A new tab opens the last one changed. */
  get open() {
    const last = () => this.list().find(({ record, removed }) => record && !removed)?.id ?? "";
    return attempt(() => sessionStorage.getItem(this.openKey)) ?? last();
  }

  set open(id) {
    attempt(() => sessionStorage.setItem(this.openKey, id));
  }
}
