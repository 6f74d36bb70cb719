// Filters and sorts the entries of one collection on the page. Its state is the address's query.

import { editAddress, editedAddress } from "../../browser/address.js";
import { label } from "../../browser/labels.js";
import { decoded, storageKey } from "../../browser/site.js";
import { fold } from "../search/words.js";

const collator = new Intl.Collator(document.documentElement.lang || undefined, { numeric: true });

const ENTRIES = "section[data-entry], tr[data-entry]";
/** How many entries the browser is given to lay out in one frame. */
const AT_ONCE = 150;

/** Let the reader see the top of a long list, and go on typing, before all of it has been laid out. */
async function revealGradually(elements) {
  for (const element of elements.slice(AT_ONCE)) element.toggleAttribute("data-later", true);
  for (let start = AT_ONCE; start < elements.length; start += AT_ONCE) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    for (const element of elements.slice(start, start + AT_ONCE)) element.removeAttribute("data-later");
  }
}

function recall(name) {
  try {
    return localStorage.getItem(storageKey(`filter:${name}`));
  } catch {
    return null;
  }
}

function remember(name, value) {
  try {
    localStorage.setItem(storageKey(`filter:${name}`), value);
  } catch {
    // With storage switched off, the choice lasts as long as the address does.
  }
}

/** Entries that stand side by side can change places; a heading or a paragraph between them stays put. */
function runsOf(items) {
  const runs = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run?.at(-1).element.nextElementSibling === item.element) run.push(item);
    else runs.push([item]);
  }
  for (const run of runs) run.frame = frameOf(run);
  return runs;
}

/** What to hide too when a run's entries are all hidden: their table, or a heading over them alone. */
function frameOf(run) {
  const table = run[0].element.closest(".rb-table");
  const before = (table ?? run[0].element).previousElementSibling;
  const after = (table ?? run.at(-1).element).nextElementSibling;
  const alone =
    before?.matches("h2, h3, h4") &&
    (!after || (/^H\d$/.test(after.tagName) && after.tagName <= before.tagName));
  return [table?.querySelectorAll("tbody tr").length === run.length && table, alone && before].filter(
    Boolean,
  );
}

class Filter extends HTMLElement {
  #sorted = "";

  connectedCallback() {
    this.form = this.querySelector("form");
    this.controls = [...this.form.querySelectorAll("input, select")];
    this.index = JSON.parse(this.dataset.index);
    const positions = new Map(this.index.ids.map((id, position) => [id, position]));
    this.items = [...this.closest("article").querySelectorAll(ENTRIES)]
      .filter((element) => positions.has(element.dataset.entry))
      .map((element) => ({ element, position: positions.get(element.dataset.entry) }));
    this.runs = runsOf(this.items);
    this.form.addEventListener("submit", (event) => event.preventDefault());
    this.form.addEventListener("input", (event) => this.#choose([event.target]));
    this.form.addEventListener("reset", (event) => {
      event.preventDefault();
      for (const control of this.controls) control.value = "";
      this.#choose(this.controls);
    });
    addEventListener("hashchange", this.apply);
    addEventListener("rb-filter", this.#restore);
    // On a slow line, a reader may have chosen before this module arrived.
    const early = new Map(this.controls.filter((each) => each.value).map((each) => [each, each.value]));
    this.#restore();
    for (const [control, value] of early) control.value = value;
    if (early.size) this.#choose(early.keys());
    if (this.controls.some((control) => control.value)) {
      this.querySelector("details").open = true;
      this.#target()?.scrollIntoView();
    }
    this.#showRemembered();
    this.closest("article").addEventListener("click", this.#leave, true);
    this.#return();
  }

  /** A remembered choice goes in the address too, so that whoever is sent it sees the same list. */
  #showRemembered() {
    const chosen = this.controls.filter((control) => "remember" in control.dataset && control.value);
    editAddress(({ searchParams }) => {
      for (const { name, value } of chosen) searchParams.set(name, value);
    });
  }

  /** On Back, the browser restores the scroll before the list is filtered, so we note the entry that was left. */
  #leave = ({ target }) => {
    const item = target.closest("a[href]") && this.items.find(({ element }) => element.contains(target));
    if (!item) return;
    const left = { entry: item.element.dataset.entry, top: item.element.getBoundingClientRect().top };
    history.replaceState({ ...history.state, left }, "");
  };

  #return() {
    const { left, ...state } = history.state ?? {};
    const item = this.items.find(({ element }) => element.dataset.entry === left?.entry);
    if (!item || performance.getEntriesByType("navigation")[0]?.type !== "back_forward") return;
    history.replaceState(state, "");
    scrollBy(0, item.element.getBoundingClientRect().top - left.top);
  }

  disconnectedCallback() {
    removeEventListener("hashchange", this.apply);
    removeEventListener("rb-filter", this.#restore);
  }

  #restore = () => {
    const query = editedAddress().searchParams;
    for (const control of this.controls) {
      const wanted = query.get(control.name) ?? ("remember" in control.dataset && recall(control.name));
      const option = [...(control.options ?? [])].find((each) => fold(each.value) === fold(wanted || ""));
      const value = control.options ? (option?.value ?? "") : wanted || "";
      if (control.value !== value) control.value = value;
    }
    this.apply();
  };

  #choose(changed) {
    for (const control of changed) if ("remember" in control.dataset) remember(control.name, control.value);
    const chosen = this.controls.map(({ name, value }) => [name, value]);
    editAddress((address) => {
      for (const [name, value] of chosen) {
        if (value) address.searchParams.set(name, value);
        else address.searchParams.delete(name);
      }
      address.hash = "";
    });
    const order = this.#sorted;
    const hidden = new Set(this.items.filter(({ element }) => element.hidden));
    dispatchEvent(new Event("rb-filter"));
    const moved = this.items.filter((item) => order !== this.#sorted || hidden.has(item));
    const fresh = new Set(moved.map(({ element }) => element));
    const all = [...this.closest("article").querySelectorAll(ENTRIES)];
    revealGradually(all.filter((element) => fresh.has(element) && !element.hidden));
  }

  #target() {
    return location.hash ? document.getElementById(decoded(location.hash.slice(1))) : null;
  }

  apply = () => {
    const words = fold(this.form.querySelector("input").value).split(/\s+/).filter(Boolean);
    const choices = [...this.form.querySelectorAll("[data-facet]")].map((select) => select.selectedIndex - 1);
    // The entry that a link leads to is shown, whatever was chosen before.
    const target = this.#target();
    const shown = new Set();
    for (const item of this.items) {
      const held = (choice, facet) =>
        choice < 0 || (this.index.filters[facet][item.position]?.includes(choice) ?? true);
      if (words.length) item.text ??= fold(this.#wordsOf(item));
      const fits = choices.every(held) && words.every((word) => item.text.includes(word));
      const wasHidden = item.element.hidden;
      item.element.hidden = !fits && !item.element.contains(target);
      if (!item.element.hidden) shown.add(item.position);
      if (wasHidden && item.element.contains(target)) target.scrollIntoView();
    }
    this.#sort(this.form.querySelector("[data-sort]").selectedOptions[0]);
    for (const run of this.runs) {
      const empty = run.every((item) => item.element.hidden);
      for (const element of run.frame) element.hidden = empty && !element.contains(target);
    }
    const counts = { shown: shown.size, total: this.index.ids.length };
    this.querySelector("output").value = label("filter.count", "{shown} of {total}", counts);
    this.querySelector("[type=reset]").disabled = this.controls.every((control) => !control.value);
  };

  /** What Find looks in: an entry's aliases and its own words, without its marks or what refers to it. */
  #wordsOf({ element, position }) {
    const own = element.cloneNode(true);
    for (const extra of own.querySelectorAll(".rb-origin, .rb-referrers")) extra.remove();
    return `${this.index.aliases[position] ?? ""} ${this.index.open[position] ?? own.textContent}`;
  }

  #sort(option) {
    if (option.value === this.#sorted) return;
    this.#sorted = option.value;
    const order = this.#order(option);
    for (const run of this.runs) {
      const place = document.createComment("");
      run[0].element.before(place);
      place.replaceWith(...run.toSorted(order).map((item) => item.element));
    }
  }

  #order({ value, dataset }) {
    if (!value) return () => 0;
    if (value === "name")
      return (a, b) => collator.compare(this.index.names[a.position], this.index.names[b.position]);
    const sign = value.startsWith("-") ? -1 : 1;
    const keys = dataset.filter
      ? this.index.filters[dataset.filter].map((held) => held?.[0])
      : this.index.sorts[value.replace(/^-/, "")].map((number) => (number === null ? null : sign * number));
    return (a, b) => (keys[a.position] ?? Number.MAX_VALUE) - (keys[b.position] ?? Number.MAX_VALUE);
  }
}

customElements.define("rb-filter", Filter);
