// The dice tray: the log of rolls, and a line for any notation.

import { html } from "../../browser/dom.js";
import { label } from "../../browser/labels.js";
import { onPage } from "../../browser/site.js";
import * as log from "./roll-log.js";
import { problemView, rollView, totalText, verdict, workings, writtenDice } from "./roll-view.js";

/** The least margin, in pixels, that the tray can be read in. */
const NARROWEST = 240;
/** More rolls than the tray can show at once. Those before them are laid out only when scrolled to. */
const IN_SIGHT = 12;

const button = (text, click, attributes) => html("button", { type: "button", click, ...attributes }, text);

/** Sends `rb-open` when it opens, and `rb-roll` with `{dice}` or `{again}` when a reader asks for a roll. */
export class Tray extends HTMLElement {
  #shown = new Map();
  #opener;

  connectedCallback() {
    const title = label("tray.title", "Dice");
    const toggle = { class: "rb-tray-tab", "aria-keyshortcuts": "Alt+R", "aria-expanded": "false" };
    this.tab = button(title, () => (this.isOpen ? this.close() : this.open({ focus: true })), toggle);
    this.log = html("div", { role: "log", tabindex: 0, "aria-label": label("tray.log", "Rolls") });
    this.note = html("div", { class: "rb-tray-note", role: "status" });
    this.herald = html("div", { class: "rb-unseen", "aria-live": "polite" });
    this.input = html("input", {
      name: "dice",
      placeholder: "3d6kh2+1 >= 8",
      "aria-label": label("tray.input", "Dice to roll"),
      autocomplete: "off",
      autocapitalize: "off",
      spellcheck: "false",
      enterkeyhint: "go",
    });
    const submit = (event) => {
      event.preventDefault();
      if (this.input.value.trim()) this.#send("rb-roll", { dice: this.input.value });
    };
    this.panel = html(
      "section",
      { class: "rb-tray", hidden: true, "aria-label": title },
      html(
        "header",
        {},
        html("span", {}, title),
        button(label("tray.clear", "Clear"), () => this.#clear()),
        button(label("tray.close", "Close"), () => this.close()),
      ),
      this.log,
      this.note,
      html("form", { submit }, this.input, html("button", {}, label("tray.roll", "Roll"))),
    );
    this.append(this.panel, this.herald);
    // In the header, the tab can cover nothing. It floats only in a theme that has none.
    const heading = document.querySelector(".md-header__title");
    if (heading) heading.after(this.tab);
    else this.prepend(this.tab);
    addEventListener("storage", ({ key }) => key === log.store.key && this.isOpen && this.refresh());
    addEventListener("resize", () => this.isOpen && this.#place());
    onPage(() => this.isOpen && this.#place());
    addEventListener("keydown", (event) => this.#press(event));
  }

  get isOpen() {
    return !this.panel.hidden;
  }

  open({ focus = false } = {}) {
    if (!this.contains(document.activeElement)) this.#opener = document.activeElement;
    if (!this.isOpen) {
      this.#place();
      this.panel.hidden = false;
      this.tab.ariaExpanded = "true";
      this.refresh();
      this.#send("rb-open");
    }
    if (focus) this.input.focus();
  }

  close() {
    const held = this.contains(document.activeElement);
    this.panel.hidden = true;
    this.tab.ariaExpanded = "false";
    const opener = this.#opener?.isConnected && this.#opener !== document.body ? this.#opener : this.tab;
    if (held) opener.focus({ preventScroll: true });
  }

  /** Bring the tray into line with the log, adding only what is new so that it alone is read aloud. */
  refresh() {
    const rolls = log.read();
    const ids = new Set(rolls.map(({ id }) => id));
    for (const [id, element] of this.#shown) {
      if (ids.has(id)) continue;
      element.remove();
      this.#shown.delete(id);
    }
    for (const roll of rolls) {
      const element = this.#shown.get(roll.id) ?? this.#append(roll);
      const slot = element.querySelector(".rb-workings");
      if (roll.groups && !slot.querySelector(".rb-faces")) slot.replaceChildren(...workings(roll));
    }
    const asked = [...this.log.children].filter((roll) => !roll.hasAttribute("data-follows"));
    for (const roll of asked.slice(0, -IN_SIGHT)) roll.toggleAttribute("data-earlier", true);
    if (!log.store.saving)
      this.say({ message: label("tray.unsaved", "This browser is not keeping new rolls.") });
    this.#showLatest();
  }

  /** A screen reader misses what is added to a log as it appears, so the first roll is announced separately. */
  announce(roll) {
    const outcome = verdict(roll);
    const parts = [roll.title, writtenDice(roll), totalText(roll), outcome, roll.text];
    this.herald.textContent = parts.filter(Boolean).join(", ");
  }

  /** Show a problem or a brief notice under the log; with nothing, clear it. */
  say(problem) {
    this.note.replaceChildren(...(problem ? problemView(problem) : []));
    this.note.toggleAttribute("data-problem", problem instanceof Error);
    this.#showLatest();
  }

  /** The last roll that the reader asked for, or the end of its chain if the outcome lies further down. */
  #showLatest() {
    const rolls = [...this.log.children];
    const first = rolls.findLast((roll) => !roll.hasAttribute("data-follows"));
    const outcome = rolls.findLast((roll) => roll.querySelector(".rb-verdict, .rb-reading"));
    const bottom = outcome ? outcome.offsetTop + outcome.offsetHeight : 0;
    this.log.scrollTop = Math.max(first?.offsetTop ?? 0, bottom - this.log.clientHeight);
  }

  /** Stand in the margin beside the text if there is room, and otherwise along the foot of the screen. */
  #place() {
    const text = document.querySelector(".md-content__inner") ?? document.body;
    const edge = text.getBoundingClientRect().right - Number.parseFloat(getComputedStyle(text).paddingRight);
    const room = document.documentElement.clientWidth - edge;
    this.style.setProperty("--rb-room", `${room}px`);
    this.toggleAttribute("data-docked", room < NARROWEST);
  }

  #append(roll) {
    const element = rollView(roll);
    const actions = html("div", { class: "rb-roll-actions", "aria-live": "off" });
    const offer = async () => {
      const { copyButtons } = await import("./roll-copy.js").catch((error) => this.say(error) ?? {});
      if (!copyButtons) return;
      const current = () => (log.chain(roll.id).length ? log.chain(roll.id) : [roll]);
      const choices = copyButtons(current, this.note);
      actions.lastChild.replaceWith(...choices);
      choices[0].focus();
    };
    const again = (words, like) => button(words, () => this.#send("rb-roll", { again: like }));
    const { table } = roll;
    if (!roll.once) actions.append(again(label("tray.again", "Again"), roll));
    if (table?.columns > 1 && table.by !== "each") {
      actions.append(again(label("tray.each", "Each column"), { ...roll, table: { ...table, by: "each" } }));
    }
    actions.append(button(label("tray.copy", "Copy"), offer));
    element.append(actions);
    element.toggleAttribute("data-follows", Boolean(roll.follows));
    this.#shown.set(roll.id, element);
    this.log.append(element);
    return element;
  }

  #clear() {
    log.clear();
    this.say();
    this.refresh();
  }

  #press(event) {
    if (event.key === "Escape" && this.isOpen) this.close();
    if (event.altKey && !event.ctrlKey && event.code === "KeyR" && !event.target.matches("input, textarea")) {
      event.preventDefault();
      this.open({ focus: true });
    }
  }

  #send(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail }));
  }
}

customElements.define("rb-tray", Tray);
