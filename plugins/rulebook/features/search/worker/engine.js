// Ranks a book's rules and sections for a query. Names can be searched while the text is still being read.

import { fold, UNSPACED, words } from "../words.js";
import { FieldIndex } from "./field-index.js";
import { snippet } from "./snippet.js";

const WEIGHTS = { title: 4, aliases: 3, context: 0.4, text: 1 };
const NAMES = ["title", "aliases"];
const RULE_BONUS = 1.4;
const NAMED_BONUS = 1.5;
const BOOK_BONUS = 1.6;
/** What another word for an idea is worth beside the one that was typed. */
const ALIKE = 0.7;
const FEW = 5;
/** The closeness of a name to the query adds 1 or 2 to these. */
const RANKS = { heading: 0, alias: 2, name: 4 };

/** Two sets of hits on one document, taken together. */
function joined(first, second) {
  if (!first) return second;
  const { score, share, terms, named } = first;
  return {
    score: score + second.score,
    share: share + second.share,
    terms: [...terms, ...second.terms],
    named: named || second.named,
  };
}

/** The term of these `fields` that fits most of the `spellings`. Of equals, the longest, then the commonest. */
function nearest(fields, spellings, edits) {
  const found = fields.flatMap((field) => field.near(spellings, edits));
  return found.sort((a, b) => b.fits - a.fits || b.term.length - a.term.length || b.spread - a.spread)[0]
    ?.term;
}

export class Engine {
  constructor({ books, places, documents }, grammar) {
    this.books = books;
    this.grammar = grammar;
    const { stems } = grammar;
    this.documents = documents.map(([title, aliases, rule, place, anchor], id) => {
      const [url, book, page, boost, apart] = places[place];
      const address = url === null ? `r/${rule}/` : url + (anchor && `#${anchor}`);
      return { id, title, names: aliases, rule, address, url, book, page, boost, apart, text: "" };
    });
    // A name keeps its whole words too, so that it is found while a word's ending is half typed.
    const ofName = (word) => new Set([fold(word), ...stems(word)]);
    const [title, aliases, context] = [ofName, ofName, ofName].map((terms) => new FieldIndex(terms));
    for (const document of this.documents) {
      title.add(document.title);
      aliases.add(document.names.join(" "));
      context.add(`${document.page} ${document.book}`);
    }
    this.fields = { title, aliases, context, text: new FieldIndex(stems) };
  }

  /** `texts` has one for each document. A phrase is found in them at once, and ranked once they are read. */
  receive(texts) {
    for (const document of this.documents) document.text = texts[document.id];
  }

  /** Index more of the text, for about `milliseconds`. True once all is in. */
  read(milliseconds) {
    const end = performance.now() + milliseconds;
    const { documents } = this;
    const { text } = this.fields;
    while (text.size < documents.length && performance.now() < end) text.add(documents[text.size].text);
    return text.size === documents.length;
  }

  /**
   * How many documents match, the best `limit` of them, and whether the first bears the very name typed.
   * `here` is the address of the page being read, from the site's root.
   */
  search(query, limit, here) {
    const typed = words(query).slice(0, 16);
    const telling = this.grammar.telling(typed);
    const meant = typed.map((word) => (telling.includes(word) ? this.#corrected(word) : word));
    const asked = { ...this.#key(typed, this.grammar.telling(meant)), ideas: this.grammar.ideas(meant) };
    const reading = this.#reading(here);
    const isOffered = ({ apart }) => !apart || apart === reading.apart;
    const matches = this.#matches(asked.ideas).filter(({ document }) => isOffered(document));
    for (const match of matches) this.#weigh(match, asked, match.document.book === reading.book);
    matches.sort((a, b) => b.rank - a.rank || b.score - a.score || a.document.id - b.document.id);
    if (matches.length < FEW || UNSPACED.test(query)) {
      this.#addContaining(fold(query.trim()), this.documents.filter(isOffered), matches);
    }
    const results = matches.slice(0, limit).map(({ document, terms = asked.terms }) => {
      const { title, rule, address, book, page, text } = document;
      return { title, rule, address, book, page, snippet: snippet(text, terms, this.grammar) };
    });
    const named = matches[0]?.rank > 0 && String(meant) === String(typed);
    return { count: matches.length, results, named };
  }

  /** The book of the page at `here`, and its folder if that is set apart. A page of no book is in the first. */
  #reading(here) {
    const { book, apart } = this.documents.find(({ url }) => url === here) ?? {};
    return { book: apart || this.books.includes(book) ? book : this.books[0], apart };
  }

  /** A word that the book has stays as it is. Any other becomes the nearest, preferably a rule's name. */
  #corrected(word) {
    const { stem } = this.grammar;
    if (word.length < 4 || /\d/.test(word) || UNSPACED.test(word)) return word;
    if (this.grammar.knows(word) || this.#hits([word], true, true).size) return word;
    const swaps = [...word]
      .slice(1)
      .map((letter, n) => word.slice(0, n) + letter + word[n] + word.slice(n + 2));
    const { text, ...others } = this.fields;
    const names = Object.values(others);
    const within = (fields) =>
      swaps.find((swap) => fields.some((field) => field.has(stem(swap)))) ??
      nearest(fields, [fold(word), stem(word)], 1);
    const near = within(names) ?? within([text]);
    if (near || word.length <= 6) return near ?? word;
    return nearest(names, [fold(word)], 2) ?? nearest([text], [fold(word)], 2) ?? word;
  }

  /** Each document that has any of the ideas, with the best of the ways in which it words each. */
  #matches(ideas) {
    const matches = new Map();
    for (const idea of ideas) {
      const best = this.#hits(idea.own, true, idea === ideas.at(-1));
      for (const other of idea.others) {
        for (const [id, hit] of this.#hits(other)) {
          if (hit.share < 1) continue;
          const own = best.get(id) ?? { score: 0, share: 0, terms: [] };
          best.set(id, {
            score: Math.max(own.score, (ALIKE * hit.score) / other.length),
            share: Math.max(own.share, hit.named ? 1 : ALIKE),
            terms: [...own.terms, ...hit.terms],
            named: own.named || hit.named,
          });
        }
      }
      for (const [id, hit] of best) matches.set(id, joined(matches.get(id), hit));
    }
    return [...matches].map(([id, match]) => ({ ...match, document: this.documents[id], rank: 0 }));
  }

  /** By document: the score for these words, the `share` of them that it has, and whether its name has one. */
  #hits(phrase, typed = false, last = false) {
    const hits = new Map();
    const terms = new Set(phrase.map(this.grammar.stem));
    for (const term of terms) {
      const found = new Map();
      for (const [name, field] of Object.entries(this.fields)) {
        for (const [id, score] of field.search(term, typed && (last || term.length > 2))) {
          const hit = { score: WEIGHTS[name] * score, share: 0, terms: [], named: NAMES.includes(name) };
          found.set(id, { ...joined(found.get(id), hit), share: 1 / terms.size, terms: [term] });
        }
      }
      for (const [id, hit] of found) hits.set(id, joined(hits.get(id), hit));
    }
    return hits;
  }

  /** A rule asked for by name comes first, then one asked for by alias, then a mere heading of that name. */
  #weigh(match, asked, inBook) {
    const { document } = match;
    match.score *= document.boost * (document.rule ? RULE_BONUS : 1) * (inBook ? BOOK_BONUS : 1);
    match.score *= match.share ** 2;
    if (!match.named) return;
    document.keys ??= [document.title, ...document.names].map((name) => this.#key(words(name)));
    const ranks = document.keys.map((name, n) => {
      // "Healing" is the rule for "heal", but the alias "shielding" is no answer to "shield".
      const loosely = n === 0 ? "stemmed" : "singular";
      const closeness = name.literal === asked.literal ? 2 : Number(name[loosely] === asked[loosely]);
      return closeness && closeness + RANKS[!document.rule ? "heading" : n === 0 ? "name" : "alias"];
    });
    match.rank = Math.max(...ranks);
    // Of the rules that are asked for by name or alias, those of the book being read come first.
    if (inBook && document.rule && match.rank) match.rank += RANKS.name;
    // A name counts for more when its very words were typed or meant, and most when all of them were.
    const worth = (word) =>
      asked.bare.includes(word) ? 1 : ALIKE * match.terms.includes(this.grammar.stem(word));
    const covered = ({ bare }) => bare.reduce((sum, word) => sum + worth(word), 0) / (bare.length || 1);
    match.score *= 1 + NAMED_BONUS * Math.max(...document.keys.map(covered));
  }

  /** The spellings by which a name and a query are compared, from the strictest to the loosest. */
  #key(all, telling = this.grammar.telling(all)) {
    const terms = [...new Set(telling.map(this.grammar.stem))];
    const bare = telling.map((word) => fold(word).replace(/s$/, "")).sort();
    return {
      literal: fold(all.join(" ")),
      bare,
      singular: bare.join(" "),
      stemmed: terms.toSorted().join(" "),
      terms,
    };
  }

  /** Part of a compound, or a phrase that the segmenter cuts otherwise in its sentence, is still found. */
  #addContaining(phrase, documents, matches) {
    if (phrase.length < (UNSPACED.test(phrase) ? 1 : 4)) return;
    const found = new Set(matches.map((match) => match.document));
    for (const document of documents) {
      const folded = document.folded ?? fold(`${document.title}\n${document.text}`);
      if (document.text) document.folded = folded;
      if (!found.has(document) && folded.includes(phrase)) matches.push({ document });
    }
  }
}
