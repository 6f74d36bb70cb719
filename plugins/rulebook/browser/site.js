// What every module needs to know about the site it runs in.

/** The site's root, whatever sub-path it is served under. */
export const base = new URL("../../../", import.meta.url);

/** The bytes of the file at `path` from the site's root. */
export async function download(path, options) {
  const response = await fetch(new URL(path, base), options);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  return response.arrayBuffer();
}

/** A storage key that no other book on this host shares. */
export const storageKey = (name) => `rulebook:${base.pathname}:${name}`;

/** Run `callback` for this page and for each one that instant navigation brings in. */
export function onPage(callback) {
  if (window.document$) window.document$.subscribe(() => callback());
  else callback();
}

/**
 * Run `callback` when Back or Forward brings this page out of the browser's memory. Safari has by then
 * reset the fields of every form that has `autocomplete="off"`, and tells nobody.
 */
export function onReturn(callback) {
  addEventListener("pageshow", ({ persisted }) => persisted && setTimeout(callback));
}

/** An address as its author wrote it; a stray % is left as it is. */
export function decoded(address) {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}
