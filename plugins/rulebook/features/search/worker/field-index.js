// The words of one field of every document: its title, say, or its text.

import { words } from "../words.js";

/** The constants of BM25+, and what a word is worth that only starts with what was sought. */
const [K, B, D] = [1.2, 0.7, 0.5];
const PREFIX = 0.375;

/** Whether changing, adding or dropping at most `edits` letters turns one word into the other. */
function isWithin(edits, one, other) {
  if (one === other) return true;
  if (edits === 0 || Math.abs(one.length - other.length) > edits) return false;
  let same = 0;
  while (one[same] === other[same]) same++;
  const past = (a, b) => isWithin(edits - 1, one.slice(same + a), other.slice(same + b));
  return past(1, 1) || past(1, 0) || past(0, 1);
}

export class FieldIndex {
  #termsOf;
  /** By word, a document's number for each time that it has the word. */
  #uses = new Map();
  /** By term, the lists of `#uses` for its words. */
  #terms = new Map();
  /** By document, how many different words it has. */
  #lengths = [];
  #total = 0;

  /** `termsOf` gives the terms by which a word is found. */
  constructor(termsOf) {
    this.#termsOf = termsOf;
  }

  get size() {
    return this.#lengths.length;
  }

  /** Documents are numbered in the order that they are added. */
  add(text) {
    const id = this.size;
    let length = 0;
    for (const word of words(text)) {
      const uses = this.#uses.get(word) ?? this.#learn(word);
      if (uses.at(-1) !== id) length++;
      uses.push(id);
    }
    this.#lengths.push(length);
    this.#total += length;
  }

  #learn(word) {
    const uses = [];
    this.#uses.set(word, uses);
    for (const term of this.#termsOf(word)) {
      if (this.#terms.has(term)) this.#terms.get(term).push(uses);
      else this.#terms.set(term, [uses]);
    }
    return uses;
  }

  has(term) {
    return this.#terms.has(term);
  }

  /** The score of each document that has this term or, with `prefix`, one that starts with it. */
  search(sought, prefix) {
    const scores = new Map();
    for (const term of prefix ? this.#terms.keys() : [sought]) {
      if (!term.startsWith(sought)) continue;
      const beyond = term.length - sought.length;
      const weight = beyond ? (PREFIX * term.length) / (term.length + 0.3 * beyond) : 1;
      const counts = this.#counts(term);
      const rarity = Math.log(1 + (this.size - counts.size + 0.5) / (counts.size + 0.5));
      for (const [id, count] of counts) {
        const damping = K * (1 - B + (B * this.#lengths[id] * this.size) / this.#total);
        scores.set(id, (scores.get(id) ?? 0) + weight * rarity * (D + (count * (K + 1)) / (count + damping)));
      }
    }
    return scores;
  }

  #counts(term) {
    const counts = new Map();
    for (const uses of this.#terms.get(term) ?? []) {
      for (const id of uses) counts.set(id, (counts.get(id) ?? 0) + 1);
    }
    return counts;
  }

  /** Each term within `edits` of any of these `spellings`: of how many, and in how many documents it is. */
  near(spellings, edits) {
    const found = [];
    for (const term of this.#terms.keys()) {
      const fits = spellings.filter((spelling) => isWithin(edits, term, spelling)).length;
      if (fits) found.push({ term, fits, spread: this.#counts(term).size });
    }
    return found;
  }
}
