// On the page that says "not found": the rules nearest to the address that was asked for.

import { base, decoded } from "../../browser/site.js";
import { ask, resultItem } from "./loader.js";

const OFFERS = 6;

export function offerNearest(section) {
  const [last, ...rest] = decoded(location.pathname.slice(base.pathname.length) + location.hash)
    .replace(/^r\/|(index)?\.(html?|md)\b/g, "")
    .split(/[/#]/)
    .filter(Boolean)
    .reverse();
  // The end of an address says most; the folders above it are tried only if that finds nothing.
  function show({ results, complete }) {
    if (!results) return;
    section.querySelector("ol").replaceChildren(...results.map(resultItem));
    section.hidden = results.length === 0;
    if (complete && section.hidden && rest.length) ask(rest.shift(), OFFERS, show);
  }
  ask(last ?? "", OFFERS, show);
}
