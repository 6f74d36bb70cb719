// Pyodide exports every symbol of C, C++ and Python, for compiled packages to link against. A site loads no
// such package, so this drops the exports that Pyodide itself never names, and the code that only they reach.

import { readFileSync, writeFileSync } from "node:fs";
import binaryen from "binaryen";

const FOLDER = "node_modules/pyodide";
/** What the interpreter already uses. Given more, Binaryen may write what some browser cannot read. */
const FEATURES = [
  "MutableGlobals",
  "NontrappingFPToInt",
  "BulkMemory",
  "BulkMemoryOpt",
  "SignExt",
  "ExceptionHandling",
  "ReferenceTypes",
  "Multivalue",
];
/** The bindings declare a variable for each export, and then fill it. */
const DECLARATION = /(?<=var )[\w,]+(?=;function assignWasmExports)/;
const ASSIGNMENT = /(\w+)=Module\["\1"\]=wasmExports\["(\w+)"\](?:\.value>>>0)?;?/g;

const binary = readFileSync(`${FOLDER}/pyodide.asm.wasm`);
const bindings = readFileSync(`${FOLDER}/pyodide.asm.mjs`, "utf-8");
const loader = readFileSync(`${FOLDER}/pyodide.mjs`, "utf-8");

const stock = new WebAssembly.Module(binary);
// The interpreter imports some of its own exports.
const named = new Set([
  ...WebAssembly.Module.imports(stock).map(({ name }) => name),
  ...(bindings.replace(DECLARATION, "").replace(ASSIGNMENT, "") + loader).match(/\w+/g),
]);
const isNeeded = (symbol) => named.has(symbol) || named.has(`_${symbol}`);

const interpreter = binaryen.readBinary(binary);
for (const { name } of WebAssembly.Module.exports(stock)) {
  if (!isNeeded(name)) interpreter.removeExport(name);
}
interpreter.setFeatures(FEATURES.reduce((all, name) => all | binaryen.Features[name], 0));
interpreter.runPasses(["remove-unused-module-elements"]);
if (!interpreter.validate()) throw new Error("The interpreter uses a feature that is not listed.");
writeFileSync(`${FOLDER}/pyodide.asm.wasm`, interpreter.emitBinary());

const trimmed = bindings
  .replace(ASSIGNMENT, (assignment, _, symbol) => (isNeeded(symbol) ? assignment : ""))
  .replace(DECLARATION, (names) =>
    names.split(",").filter((name) => named.has(name) || isNeeded(name.slice(1))),
  );
writeFileSync(`${FOLDER}/pyodide.asm.mjs`, trimmed);
