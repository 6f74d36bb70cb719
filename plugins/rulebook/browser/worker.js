// Runs Pyodide off the page's thread, and passes each request to `rulebook.runtime.requests`.

const runtime = new URL("../vendor/pyodide/", import.meta.url);
const published = new URL("../python/", import.meta.url);
const network = fetch;

const decoder = import(new URL("zstddec.mjs", runtime)).then(async ({ ZSTDDecoder }) => {
  const made = new ZSTDDecoder();
  await made.init();
  return made;
});

const unpack = async (bytes) => (await decoder).decode(bytes);

/** A file's bytes. A `.bin` is compressed with Zstandard. */
async function download(name, folder, options) {
  const response = await network(new URL(name, folder), options);
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  return name.endsWith(".bin") ? unpack(bytes) : bytes;
}

/** Python cannot wait for a promise in the middle of an `import`, and a worker may block. */
function downloadNow(address) {
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${address}: ${request.status}`);
  return new Uint8Array(request.response);
}

function stop(error) {
  postMessage({ stopped: String(error) });
}

// Pyodide only logs a failure to start, and then waits for ever or dies obscurely.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = (...given) => instantiate(...given).catch(stop);
self.addEventListener("unhandledrejection", (event) => stop(event.reason));

let takeInterpreter;
const interpreter = new Promise((resolve) => {
  takeInterpreter = resolve;
}).then(unpack);
const core = download("core.bin", runtime);
// The manifest names every other file by its contents, so it alone must be fresh.
const listing = download("manifest.json", published, { cache: "no-cache" });
// The files that it names are needed last. They come while Python starts, when the line is free.
const manifest = interpreter.then(async () => JSON.parse(new TextDecoder().decode(await listing)));

// Pyodide can be given its interpreter and its library only through their addresses.
const unpacked = { [`${runtime}pyodide.asm.wasm`]: interpreter, [`${runtime}python_stdlib.zip`]: core };
self.fetch = async (address, options) =>
  unpacked[address]
    ? new Response(await unpacked[address], { headers: { "Content-Type": "application/wasm" } })
    : network(address, options);

/** The book's files that have come, by their names in the manifest. */
const arrived = new Map();

/** Fetch side by side the files of the mechanics that `request` names, which Python would ask for in turn. */
async function fetchAhead(request) {
  const named = Object.entries((await manifest).ahead).filter(([name]) => request.includes(`"${name}.`));
  const lacking = named.flatMap(([, files]) => files).filter((name) => !arrived.has(name));
  await Promise.allSettled(lacking.map(async (name) => arrived.set(name, await download(name, published))));
}

async function start() {
  const engine = manifest.then(({ engine }) => download(engine, published));
  const bindings = import(new URL("pyodide.asm.mjs", runtime));
  const { loadPyodide } = await import(new URL("pyodide.mjs", runtime));
  const pyodide = await loadPyodide({
    indexURL: runtime.href,
    lockFileContents: manifest.then(({ info }) => ({ info, packages: {} })),
    createPyodideModule: async (settings) => (await bindings).default(settings),
  });

  function fetchFile(name) {
    const path = `/tmp/${name.split("/").at(-1)}`;
    try {
      if (!arrived.has(name)) arrived.set(name, downloadNow(new URL(name, published)));
      pyodide.FS.writeFile(path, arrived.get(name), { canOwn: true });
    } catch (error) {
      stop(error);
    }
    return path;
  }
  pyodide.pyimport("sitecustomize").withdraw();
  pyodide.FS.writeFile("/tmp/engine.zip", await engine);
  pyodide.pyimport("sys").path.append("/tmp/engine.zip");
  pyodide.pyimport("rulebook.runtime.downloads").connect(JSON.stringify(await manifest), fetchFile);
  return pyodide.pyimport("rulebook.runtime.requests").answer;
}

const started = start();
started.then(() => postMessage({ ready: true }), stop);

let fetching;

self.onmessage = ({ data: { id, request, interpreter } }) => {
  if (interpreter) return takeInterpreter(new Uint8Array(interpreter));
  // Each waits for the one before, so that answers keep their order and no file comes twice.
  fetching = Promise.resolve(fetching).then(() => fetchAhead(request));
  Promise.all([started, fetching])
    .then(([answer]) => postMessage({ id, answer: answer(request) }))
    .catch(stop);
};
