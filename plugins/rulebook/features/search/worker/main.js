// Answers queries, away from the thread that the reader types on. The page hands it the index.

import { Engine } from "./engine.js";
import { Grammar } from "./grammar.js";
import { stemmer, vocabulary } from "./language.js"; // Written for each book by script.py.

const SLICE = 40;

const breathe = () => new Promise((resolve) => setTimeout(resolve));
const parsed = (bytes) => JSON.parse(new TextDecoder().decode(bytes));

const grammar = new Grammar(stemmer, vocabulary);
let engine;
let latest;
let complete = false;

function answer() {
  if (!latest || !engine) return;
  const { query, limit, here } = latest;
  postMessage({ query, complete, ...engine.search(query, limit, here) });
}

async function readText(texts) {
  engine.receive(texts);
  // A long text takes a while to rank, and until then it can be searched for a phrase.
  if (!engine.read(SLICE)) answer();
  while (!engine.read(SLICE)) await breathe();
  complete = true;
  answer();
}

self.onmessage = ({ data }) => {
  if (data.text) return readText(parsed(data.text));
  if (data.names) engine = new Engine(parsed(data.names), grammar);
  else latest = data;
  answer();
};
