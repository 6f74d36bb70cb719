// Answers a page's requests. Pages come from the host whenever it answers; code comes from the tab's build.

import { base } from "../../browser/site.js";
import { digestOf, isPage, pathOf, readWhole, Superseded, urlOf } from "./copy.js";
import { buildOf, copyOf, newest, pin, shelf } from "./shelf.js";

/** How long a silent network is given when there is a copy, and when that copy is known to be old. */
const PATIENCE = 3000;
const PATIENCE_FOR_NEWER = 20000;
const MOST_OFFERED = 40;
const OWN_SCRIPT = /src="?([^"\s>]*assets\/rulebook\/features\/offline\/control\.js)/;

const ignore = () => {};
const isHtml = (response) => response.headers.get("content-type")?.startsWith("text/html");

/** What `live` gives, unless it fails or is slow and there is a `spare`. */
function patiently(live, spare, wait = PATIENCE) {
  if (!spare) return live;
  const late = new Promise((resolve) => setTimeout(resolve, wait, spare));
  return Promise.race([live.catch(() => spare), late]);
}

/** Other sites may live below this one's address, and their pages are left to the browser. */
function isOwn(file, url, path) {
  const script = OWN_SCRIPT.exec(new TextDecoder().decode(file.body))?.[1];
  return script
    ? pathOf(new URL(script, url).href) === "assets/rulebook/features/offline/control.js"
    : path.startsWith("r/");
}

async function heldPage(path) {
  for (const id of new Set([shelf.kept, shelf.latest].filter(Boolean))) {
    const response = (await copyOf(id).match(path)) ?? (await copyOf(id).match(`${path}.html`));
    if (response) return { response, id };
    if (await copyOf(id).match(`${path}/`)) return { response: Response.redirect(urlOf(`${path}/`)) };
  }
}

async function livePage(event, path, spare) {
  const asking = newest().catch(ignore);
  const response = await fetch(event.request, { cache: "no-store" });
  if (response.status >= 500 && (await spare)) return spare;
  const current = await asking;
  if (!current) return { response, id: null };
  if (!isHtml(response)) return { response };
  const file = await readWhole(response);
  if (!isOwn(file, event.request.url, path)) return { response: file.copy(), id: false };
  if (file.ok) event.waitUntil(current.put(path, file.copy()).catch(ignore));
  return { response: file.copy(), id: current.id };
}

async function unsavedPage() {
  const kept = copyOf(shelf.kept);
  const { fallback } = await kept.summary();
  const item = /<template>(.*)<\/template>/.exec(fallback)[1];
  const pages = (await kept.paths()).filter((path) => isPage(path) && !path.startsWith("r/")).sort();
  const items = pages.slice(0, MOST_OFFERED).map(async (path) => {
    const title = /<title>([^<]*)/.exec(await (await kept.match(path)).text())?.[1];
    return title ? item.replace("$address", () => urlOf(path)).replace("$title", () => title) : "";
  });
  const list = (await Promise.all(items)).join("");
  const page = fallback.replace("<!--rb-slot-->", () => list);
  return { response: new Response(page, { status: 503, headers: { "content-type": "text/html" } }) };
}

export async function navigate(event, path) {
  const spare = heldPage(path).catch(ignore);
  const live = livePage(event, path, spare);
  event.waitUntil(live.catch(ignore));
  const wait = shelf.kept === shelf.latest ? PATIENCE : PATIENCE_FOR_NEWER;
  const { response, id } = await patiently(live, await spare, wait).catch(unsavedPage);
  if (id !== undefined) event.waitUntil(pin(event.resultingClientId, id));
  return response;
}

/** A script, style or data file exactly as `own` has it. `later` is given the storing of it. */
export async function code(own, path, digest, later) {
  const held = await own.match(path);
  if (held) return held;
  const earlier = await copyOf(shelf.kept).match(path);
  const file = digestOf(earlier) === digest ? await readWhole(earlier) : await own.download(path, digest);
  if (file.digest === digest) later(own.put(path, file.copy()).catch(ignore));
  return file.copy();
}

/** A file with no digest is taken to be of this build if the host still serves this build. */
export async function other(own, request, path, later) {
  const [response, current] = await Promise.all([fetch(request, { cache: "no-cache" }), newest()]);
  if (response.status >= 500) throw new Error(`${request.url}: ${response.status}`);
  if (current?.id !== own.id) throw new Superseded();
  const picture = response.headers.get("content-type")?.startsWith("image/");
  if (response.status !== 200 || !(picture || isPage(path))) return response;
  const file = await readWhole(response);
  later(own.put(path, file.copy()).catch(ignore));
  return file.copy();
}

/** A client of unknown build, such as a worker older than this one, gets what the host has. */
async function passOn(event, path) {
  const response = await fetch(event.request);
  const keep = async (file) => {
    const latest = copyOf(shelf.latest);
    if ((await latest.summary()).code[path] === file.digest) await latest.put(path, file.copy());
  };
  if (shelf.latest && path.startsWith("assets/rulebook/")) {
    event.waitUntil(readWhole(response.clone()).then(keep).catch(ignore));
  }
  return response;
}

/** Fail a request, and tell the tabs that read its build why. */
async function refuse({ clientId, request }, error) {
  for (const tab of await clients.matchAll()) {
    if (shelf.tabs[tab.id] !== shelf.tabs[clientId]) continue;
    const refused = tab.id === clientId && request.url.split("#")[0];
    tab.postMessage({ book: base.href, stale: error instanceof Superseded, refused });
  }
  return Response.error();
}

async function fromOwnCopy(own, event, path) {
  const { request } = event;
  const later = (work) => event.waitUntil(work);
  const digests = (await own.summary()).code;
  if (Object.hasOwn(digests, path)) return code(own, path, digests[path], later);
  const held = await own.match(path);
  if (held && request.destination === "image") return held;
  // A copy of a request loses its range, without which sound and film cannot be skipped through.
  if (request.headers.has("range")) return patiently(fetch(request), held);
  const live = other(own, request, path, later).catch((error) => {
    if (error instanceof Superseded) return refuse(event, error);
    throw error;
  });
  return patiently(live, held);
}

export async function supply(event, path) {
  const id = await buildOf(event.clientId);
  if (id === false) return passOn(event, path);
  event.waitUntil(pin(event.resultingClientId, id));
  if (id === null) return fetch(event.request, { cache: "no-store" });
  return fromOwnCopy(copyOf(id), event, path).catch((error) => refuse(event, error));
}
