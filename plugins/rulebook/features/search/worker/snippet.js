// Picks the part of a passage that shows why it matched.

import { UNSPACED } from "../words.js";

const LENGTH = 150;
const LEAD = 40;

/** Runs of text, every second one being a word whose stem starts with one of `terms`. */
export function snippet(text, terms, grammar) {
  const flat = text.replace(/(?<=[\p{L}\p{N}])\n/gu, " · ").replaceAll("\n", " ");
  const marks = marksIn(flat, terms, grammar);
  const first = marks[0]?.[0] ?? 0;
  const start = first < LENGTH - LEAD ? 0 : boundary(flat, first - LEAD, first);
  const end =
    start + LENGTH >= flat.length ? flat.length : boundary(flat, start + LENGTH, start + LENGTH + 15);
  const cuts = [start, ...marks.filter(([from, to]) => from >= start && to <= end).flat(), end];
  const runs = cuts.slice(1).map((cut, n) => flat.slice(cuts[n], cut));
  if (start > 0) runs[0] = `…${runs[0].trimStart()}`;
  if (end < flat.length) runs[runs.length - 1] += "…";
  return runs;
}

function boundary(text, from, latest) {
  const space = text.indexOf(" ", from);
  return space >= 0 && space <= latest ? space : from;
}

function marksIn(text, terms, { stems }) {
  const marks = [];
  for (const { 0: word, index } of text.matchAll(/[\p{L}\p{N}\p{M}]+/gu)) {
    if (index > marks[0]?.[0] + LENGTH) break;
    if (UNSPACED.test(word)) {
      const term = terms.find((each) => word.includes(each));
      if (term) marks.push([index + word.indexOf(term), index + word.indexOf(term) + term.length]);
    } else if (stems(word.toLowerCase()).some((stem) => terms.some((term) => stem.startsWith(term)))) {
      marks.push([index, index + word.length]);
    }
  }
  return marks;
}
