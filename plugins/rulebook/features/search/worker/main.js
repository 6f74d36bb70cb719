// Answers queries, away from the thread that the reader types on. The page hands it the index.

import { Engine } from "./engine.js";
import { Grammar } from "./grammar.js";
import { stemmer, vocabulary } from "./language.js"; // Written for each book by script.py.

/** Milliseconds for which the text is read before a query may cut in. */
const SLICE = 5;
/** A long text takes a while to rank. After this many slices, it is searched for a phrase meanwhile. */
const PATIENCE = 10;

/** Let waiting queries in. A timer would add 4 ms each time. */
function breathe() {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  });
}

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
  for (let slices = 1; !engine.read(SLICE); slices++) {
    if (slices === PATIENCE) answer();
    await breathe();
  }
  complete = true;
  answer();
}

self.onmessage = ({ data }) => {
  if (data.text) return readText(parsed(data.text)).catch(reportError);
  if (data.names) engine = new Engine(parsed(data.names), grammar);
  else latest = data;
  answer();
};
