// Starts the service worker, and shows what it holds: the control in the footer, and the notice of a new build.

import { html } from "../../browser/dom.js";
import { label } from "../../browser/labels.js";
import { base, onPage } from "../../browser/site.js";

const WHILE_SAVING = 250;
const WHILE_READING = 5 * 60 * 1000;
const MOST_WAITS = 20;

const workers = navigator.serviceWorker;
const status = html("span", { role: "status" });
const amount = html("span");
const bar = html("progress", { "aria-label": label("offline.saving", "Saving…") });
const button = html("button", { type: "button", click: press });

let registration;
let state = {};
let timer;
let notice;

const isBusy = () => ["saving", "updating"].includes(state.stage);

const megabytes = (bytes) =>
  (bytes / 1e6)
    .toLocaleString(document.documentElement.lang || undefined, {
      style: "unit",
      unit: "megabyte",
      maximumFractionDigits: 1,
      minimumFractionDigits: 1,
    })
    .replace(" ", "\u00a0");

/** What the control says, what its button says, and what the button does. */
function wording(stage, size) {
  const save = label("offline.save", "Save for offline ({size})", { size });
  const remove = label("offline.remove", "Remove");
  return {
    unsaved: ["", save, "save"],
    saving: [label("offline.saving", "Saving…"), label("offline.cancel", "Cancel"), "cancel"],
    updating: [label("offline.updating", "Updating the saved copy…"), remove, "remove"],
    saved: [label("offline.saved", "Saved for offline ({size})", { size }), remove, "remove"],
    interrupted: [label("offline.stopped", "Saving stopped."), label("offline.resume", "Continue"), "save"],
    full: [label("offline.full", "No room on this device."), save, "save"],
    outgrown: [label("offline.outgrown", "No room to update the saved copy."), remove, "remove"],
  }[stage];
}

function show() {
  const { stage, size, done = 0 } = state;
  const control = document.querySelector("rb-offline");
  if (!control || !size) return;
  const [words, offer, action] = wording(stage, megabytes(size));
  if (status.textContent !== words) status.textContent = words;
  Object.assign(button, { textContent: offer, value: action });
  Object.assign(bar, { max: size, value: done, hidden: !isBusy() });
  const share = label("offline.progress", "{done} of {size}", {
    done: megabytes(done),
    size: megabytes(size),
  });
  amount.textContent = stage === "saving" ? share : "";
  control.dataset.stage = stage;
  if (!button.isConnected) control.append(button, html("span", {}, status, " ", amount), bar);
}

/** The reader may be in the middle of a form or a fight, so the page does not reload by itself. */
function announce() {
  if (notice?.isConnected) return;
  notice = document.body.appendChild(html("div", { class: "rb-updated", role: "alert" }));
  notice.append(
    html("span", {}, label("offline.newer", "These rules have been updated.")),
    html("button", { type: "button", click: () => location.reload() }, label("offline.reload", "Reload")),
    html("button", { type: "button", click: () => notice.remove() }, label("offline.later", "Later")),
  );
}

async function ask(action, addresses) {
  const { port1, port2 } = new MessageChannel();
  clearTimeout(timer);
  // A worker that the browser ends never answers, so the next question does not wait for this one.
  timer = setTimeout(check, isBusy() ? 20 * WHILE_SAVING : WHILE_READING);
  registration.active?.postMessage({ action, addresses, reading: state.reading }, [port2]);
  state = await new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
  port1.close();
  show();
  if (state.stale) announce();
  clearTimeout(timer);
  timer = isBusy() ? setTimeout(ask, WHILE_SAVING, "watch") : setTimeout(check, WHILE_READING);
}

function hear({ data, ports }) {
  if (data?.book !== base.href) return;
  ports[0]?.postMessage(state.reading);
  // Instant navigation changes the address before it has the page, and recovers only if that has no anchor.
  if (location.hash && data.refused === location.href.split("#")[0]) location.reload();
  else if (data.stale) announce();
}

function check() {
  if (!document.hidden) ask("check");
}

const names = (entries) => entries.map(({ name }) => name);

async function press() {
  if (button.value === "save") {
    navigator.storage?.persist?.();
    return ask("save");
  }
  if (button.value === "remove" && !confirm(label("offline.sure", "Remove the offline copy?"))) return;
  await ask(button.value);
  // With no network there is no build to size, and the control must still say that the copy is gone.
  if (!state.size) document.querySelector("rb-offline").replaceChildren();
}

/** Copying all that a first page has loaded gives way, for a while, to an answer that the reader awaits. */
async function calm() {
  for (let waits = 0; waits < MOST_WAITS && document.querySelector("[aria-busy=true]"); waits++) {
    await new Promise((resolve) => setTimeout(resolve, WHILE_SAVING));
  }
}

async function start() {
  const unseen = !workers.controller?.scriptURL.startsWith(`${base}rulebook-sw.js`);
  const options = { type: "module", updateViaCache: "none" };
  const registering = workers.register(new URL("rulebook-sw.js", base), options).catch(() => {});
  registration = unseen ? await registering : await workers.getRegistration();
  if (!registration) return;
  const arriving = !registration.active && (registration.installing ?? registration.waiting);
  if (arriving) {
    await new Promise((resolve) => {
      arriving.onstatechange = () => registration.active && resolve();
    });
  }
  if (unseen) {
    await calm();
    // Downloads that began before the worker took over may end long after.
    new PerformanceObserver((list) => {
      const missed = list.getEntries().filter((entry) => !entry.workerStart);
      if (missed.length) ask("check", names(missed));
    }).observe({ type: "resource" });
  } else {
    ask("watch");
    // A worker from an earlier release may not know this build. The one that replaces it is asked again.
    workers.addEventListener("controllerchange", check);
  }
  ask("check", unseen ? [location.href, ...names(performance.getEntriesByType("resource"))] : []);
  onPage(show);
  workers.addEventListener("message", hear);
  document.addEventListener("visibilitychange", check);
  addEventListener("online", check);
  addEventListener("appinstalled", () => ask("check", [base.href]));
}

if (workers && document.readyState === "complete") start();
else if (workers) addEventListener("load", start);
