// Opens the search box, and asks the worker for it and for the page that says "not found". All else is
// fetched when the box is first opened, in one trip to the host.

import { html } from "../../browser/dom.js";
import { base, download } from "../../browser/site.js";

const toggle = document.getElementById("__search");
const input = document.querySelector(".rb-search input");
let worker;
let listener;

/** The page fetches the index, so that it travels beside the worker's script and not after it. */
function start() {
  const started = new Worker(new URL("search/worker.js", base), { type: "module" });
  const fail = () => {
    started.terminate();
    if (worker !== started) return;
    worker = undefined;
    listener?.({ failed: true });
  };
  const [names, text] = [download("search/names.json"), download("search/text.json")];
  const hand = (part, bytes) => started.postMessage({ [part]: bytes }, [bytes]);
  Promise.all([text, names.then((bytes) => hand("names", bytes))]).then(
    ([bytes]) => hand("text", bytes),
    fail,
  );
  return Object.assign(started, { onmessage: ({ data }) => listener(data), onerror: fail });
}

/** `listen` gets the answer, and a fuller one when all the text is in. After a failure, this tries again. */
export function ask(query, limit, listen) {
  const here = location.pathname.slice(base.pathname.length).replace(/(?<=\/)index\.html$/, "");
  listener = listen;
  worker ??= start();
  worker.postMessage({ query, limit, here });
}

export function resultItem({ title, address, book, page, snippet }) {
  const place = [...new Set([book, page])].filter((part, n) => n === 0 || part !== title).join(" › ");
  const runs = snippet.map((run, n) => (n % 2 ? html("mark", {}, run) : run));
  const parts = [html("strong", {}, title), " ", html("small", {}, place), " ", html("span", {}, ...runs)];
  return html("li", {}, html("a", { class: "rb-result", href: new URL(address, base) }, ...parts));
}

function box() {
  worker ??= start();
  return import("./box.js");
}

if (input) {
  input.addEventListener("focus", () => {
    if (!toggle.checked) toggle.click();
  });
  toggle.addEventListener("change", () => {
    if (!toggle.checked) return;
    // First, since moving the focus waits for the open box to be laid out.
    box().then((module) => module.refresh());
    input.focus();
    input.closest(".rb-search").ariaBusy = "true";
  });
  input.form.addEventListener("submit", (event) => {
    event.preventDefault();
    box().then((module) => module.go());
  });
  document.addEventListener("keydown", (event) => {
    const typing = event.target.closest("input, textarea, select, [contenteditable]");
    if (typing || event.ctrlKey || event.metaKey || event.altKey || !["/", "s", "f"].includes(event.key))
      return;
    event.preventDefault();
    input.focus();
    input.select();
  });
  const query = new URLSearchParams(location.search).get("q");
  if (query) input.value = query;
  if ((query || document.activeElement === input) && !toggle.checked) toggle.click();
  else if (toggle.checked) box().then((module) => module.refresh());
}

const nearest = document.querySelector(".rb-nearest");
if (nearest) import("./nearest.js").then((module) => module.offerNearest(nearest));
