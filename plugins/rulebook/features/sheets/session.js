// The character that one tab has open. Every change goes from the store, through Python, to the store.

import { call, randomBits } from "../../browser/python.js";
import { Store, same } from "./store.js";
import { refusal } from "./transfer.js";

/** Whether `whole` is `part` with something put in at one place. */
function surrounds(whole, part) {
  let shared = 0;
  while (shared < part.length && whole[shared] === part[shared]) shared += 1;
  return whole.length >= part.length && whole.endsWith(part.slice(shared));
}

/** Typing joins typing, and deleting joins deleting, so that Undo always brings back what was removed. */
function undoRun(name, before, after) {
  if (surrounds(before, after)) return { run: `delete ${name}`, joins: true };
  return { run: `type ${name}`, joins: surrounds(after, before) };
}

export class Session {
  /** Python's last answer about the open character, and the stored record that it stands for. */
  view;
  #basis;
  situation = {};
  /** The answers to the last form, if its action left the character as it was: a failed roll, say. */
  #retry;

  /** `sheet` is `{module, id, redirects}`. */
  constructor(sheet) {
    this.sheet = sheet;
    this.store = new Store(sheet.id);
    this.id = this.store.open;
    this.view = this.store.drawn(this.entry?.record);
  }

  /** The open character's entry; nothing if there is none, or if another tab has removed it. */
  get entry() {
    const entry = this.id ? this.store.read(this.id) : undefined;
    return entry?.record && !entry.removed ? entry : undefined;
  }

  open(id, view) {
    this.id = id;
    this.store.open = id;
    this.situation = {};
    this.#retry = undefined;
    this.#keep(id, view, this.entry?.record);
  }

  #keep(id, view, basis) {
    if (id !== this.id) return;
    this.view = view;
    this.#basis = basis;
    if (view?.parts) this.store.setDrawn(basis, view);
  }

  #python(name, values, options) {
    return call(`rulebook.runtime.characters.${name}`, { sheet: this.sheet, ...values }, options);
  }

  async #show(record, situation) {
    const view = await this.#python("show", { record, situation });
    if (view.refused) throw new Error(refusal(view.refused));
    return view;
  }

  /** Showing a character never stores it, or tabs on two editions would keep rewriting it. */
  async refresh() {
    const { id, situation } = this;
    const record = this.entry?.record;
    if (!record) return;
    const failed = ({ message }) => ({ ...this.store.drawn(record), failure: message });
    const view = await this.#show(record, situation).catch(failed);
    this.#keep(id, view, record);
  }

  /** If the character changed while Python worked, the same dice are thrown again for it as it now is. */
  async #change(id, name, values, title, faces) {
    const seed = randomBits(256);
    for (;;) {
      const record = this.store.read(id)?.record;
      if (!record) return undefined;
      const view = await this.#python(name, { record, ...values }, { seed, faces });
      if (!same(record, this.store.read(id)?.record)) continue;
      this.store.change(id, view.record, title);
      this.#keep(id, view, view.record);
      return view;
    }
  }

  edit(id, name, value, title) {
    return this.#change(id, "edit", { name, value, situation: this.situation }, title);
  }

  /** What is typed is stored at once, without waiting for Python, so that closing the tab loses nothing. */
  type(name, value, title) {
    const stored = this.entry?.record;
    if (!stored) return;
    const record = (same(stored, this.#basis) && this.view?.record) || stored;
    const typed = { ...record, character: { ...record.character, [name]: value } };
    this.store.change(
      this.id,
      typed,
      title,
      undoRun(name, String(record.character[name] ?? ""), String(value)),
    );
  }

  prompt(id, action, answers) {
    const record = id ? this.store.read(id).record : null;
    answers ??= same(this.#retry?.action, action) ? this.#retry.answers : undefined;
    return this.#python("prompt", { record, action, answers, situation: this.situation });
  }

  /** Without an `id`, the action starts a character. */
  async act(id, action, answers, faces) {
    if (!id) {
      const view = await this.#python("act", { record: null, action, answers });
      this.open(this.store.add(view.record), view);
      return view;
    }
    const { situation } = this;
    const before = this.store.read(id)?.record.character;
    const view = await this.#change(id, "act", { action, answers, situation }, action.title, faces);
    this.#retry = same(before, view?.record.character) ? { action, answers } : undefined;
    if (view && this.situation === situation) {
      this.situation = view.situation;
      this.#keep(id, view, view.record);
    }
    return view;
  }

  /** Open a record from a file or a link, beside the others. Gives false if the very same is here already. */
  async receive(record) {
    const view = await this.#show(record);
    const isTwin = (entry) => !entry.removed && [record, view.record].some((one) => same(one, entry.record));
    const twin = this.store.list().find(isTwin);
    this.open(twin?.id ?? this.store.add(view.record, { imported: true }), view);
    return !twin;
  }
}
