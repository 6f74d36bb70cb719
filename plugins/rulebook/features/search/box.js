// The search box in the header, once a reader has opened it.

import { label } from "../../browser/labels.js";
import { decoded } from "../../browser/site.js";
import { ask, resultItem } from "./loader.js";

const PAGE = 20;
const SCROLL_LOCK = "data-md-scrolllock";

const box = document.querySelector(".rb-search");
const toggle = document.getElementById("__search");
const input = box.querySelector("input");
const list = box.querySelector("ol");
const status = box.querySelector("[role=status]");
const more = box.querySelector(".rb-search-more");

more.textContent = label("search.more", "More results");

let limit = PAGE;
let answered = null;
let going = false;

function show(answer) {
  if (answer.failed) {
    status.textContent = label("search.failed", "The index could not be fetched. Type again to retry.");
    return;
  }
  if (answer.query !== input.value) return;
  const focused = [...list.children].findIndex((item) => item.contains(document.activeElement));
  list.replaceChildren(...answer.results.map(resultItem));
  list.children[focused]?.firstChild.focus();
  status.textContent = summary(answer);
  more.hidden = answer.count <= limit;
  box.ariaBusy = String(!answer.complete);
  answered = answer.named || answer.complete ? answer.query : null;
  if (going) go();
}

function summary({ query, count, complete }) {
  const words = status.dataset;
  if (!query.trim()) return words.placeholder;
  if (count === 0) return complete ? words.none : words.initializer;
  return count === 1 ? words.one : words.other.replace("#", count);
}

/** Enter may be pressed before the answer is in, or while the text may yet hold a better one. */
export function go() {
  going = answered !== input.value;
  if (!going) list.querySelector("a")?.click();
}

function close() {
  toggle.checked = false;
  toggle.dispatchEvent(new Event("change"));
  if (box.contains(document.activeElement)) document.activeElement.blur();
}

/** On a phone Material pins the page while the box is open, and afterwards puts it back where it was. */
function scrollOnceUnlocked(hash) {
  if (!document.body.hasAttribute(SCROLL_LOCK)) return;
  const observer = new MutationObserver(() => {
    observer.disconnect();
    (document.getElementById(decoded(hash.slice(1))) ?? document.body).scrollIntoView();
  });
  observer.observe(document.body, { attributeFilter: [SCROLL_LOCK] });
}

function step(by) {
  const stops = [input, ...list.querySelectorAll("a")];
  stops.at((stops.indexOf(document.activeElement) + by) % stops.length).focus();
}

export function refresh() {
  limit = PAGE;
  box.ariaBusy = "true";
  ask(input.value, limit, show);
}

input.addEventListener("input", () => {
  going = false;
  refresh();
});
input.form.addEventListener("reset", () => setTimeout(() => input.focus() ?? refresh()));
more.addEventListener("click", () => {
  limit += 2 * PAGE;
  list.lastChild.firstChild.focus();
  ask(input.value, limit, show);
});
list.addEventListener("click", (event) => {
  const link = event.target.closest("a");
  if (!link) return;
  if (link.pathname === location.pathname) scrollOnceUnlocked(link.hash);
  close();
});
box.addEventListener(
  "focusout",
  ({ relatedTarget }) => relatedTarget && !box.contains(relatedTarget) && close(),
);
box.addEventListener("keydown", (event) => {
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.isComposing || (!by && event.key !== "Escape")) return;
  event.preventDefault();
  if (by) step(by);
  else close();
});
