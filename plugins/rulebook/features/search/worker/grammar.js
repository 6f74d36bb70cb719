// What the words of a query mean in the book's language: their stems, and the other words for them.

import { fold, words } from "../words.js";

const LONGEST_PHRASE = 4;

export class Grammar {
  #stemmer;
  #ignored;
  #stems;
  /** By the stems of a phrase of the thesaurus, the words of each phrase that means the same. */
  #alike = new Map();

  constructor(stemmer, { ignored, whole, alike }) {
    this.#stemmer = stemmer;
    this.#stems = new Map(whole.map((word) => [word, word]));
    this.#ignored = new Set(ignored);
    for (const line of alike) {
      const phrases = line.map(words).filter((phrase) => phrase.length);
      const sought = phrases.filter((phrase) => this.telling(phrase).length === phrase.length);
      for (const phrase of phrases) {
        const others = sought.filter((other) => other !== phrase);
        for (const key of new Set([this.#key(phrase), this.#key(phrase.map(fold))])) {
          this.#alike.set(key, [...(this.#alike.get(key) ?? []), ...others]);
        }
      }
    }
  }

  stem = (word) => this.#stems.get(word) ?? this.#stems.set(word, fold(this.#stemmer(word))).get(word);

  /** A stemmer needs a word's accents, but a reader may type it without them. */
  stems = (word) => {
    const [accented, bare] = [this.stem(word), this.stem(fold(word))];
    return accented === bare ? [bare] : [accented, bare];
  };

  /** The words that say what is asked about; all of them, if none does. */
  telling = (all) => {
    const kept = all.filter((word) => !this.#ignored.has(fold(word)));
    return kept.length ? kept : all;
  };

  /** Whether the thesaurus has this word, so that it is no typing mistake. */
  knows(word) {
    return this.#alike.has(this.stem(word));
  }

  /**
   * The ideas in a query. Each is a word, or a phrase of the thesaurus such as "knocked out": its `own`
   * telling words, and the `others` for it, each a list of words too.
   */
  ideas(typed) {
    const telling = this.telling(typed);
    const ideas = [];
    for (let start = 0; start < typed.length; ) {
      let phrase = typed.slice(start, start + LONGEST_PHRASE);
      while (phrase.length > 1 && !this.#alike.has(this.#key(phrase))) phrase = phrase.slice(0, -1);
      const own = phrase.filter((word) => telling.includes(word));
      if (own.length) ideas.push({ own, others: this.#alike.get(this.#key(phrase)) ?? [] });
      start += phrase.length;
    }
    return ideas;
  }

  #key(phrase) {
    return phrase.map(this.stem).join(" ");
  }
}
