// Loading Godot, and giving it a canvas with one point for each of the screen's.

import * as cover from "./cover.js";

const PAGE_BYTES = 65536;
const FIRST_MEMORY_BYTES = 64 * 1024 * 1024;
/** Godot would reserve 2 GB, which Safari on a phone may refuse. */
const MOST_MEMORY_BYTES = 384 * 1024 * 1024;
const SPARE_WORKERS = 2;
const SPARE_WORKER_MILLISECONDS = 10_000;

const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));

/** Gives Godot's file system, in which the saved files must be put before `start`. */
export async function prepareEngine() {
  await loadScript("index.js");
  reportCrashes();
  followScreen();

  // Godot's own options reach neither the memory nor the file system, so its module is made here.
  const makeModule = window.Godot;
  /** @type {Promise<EmscriptenModule>} */
  const module = new Promise((resolve) => {
    window.Godot = (options) => {
      const made = makeModule({ ...options, wasmMemory: makeMemory(), onAbort: crash });
      resolve(made);
      return made;
    };
  });
  const engine = new window.Engine({
    canvas,
    executable: "index",
    args: ["--main-pack", "index.pck"],
    gdextensionLibs: ["xiangqi_godot.release.wasm"],
    canvasResizePolicy: 0,
    experimentalVK: true,
    // `Saves` does this, and tells the player when it fails.
    persistentPaths: [],
    // More threads are started when they are needed.
    emscriptenPoolSize: 3,
    godotPoolSize: 0,
    onExit: crash,
  });
  // Godot lets its failures to load go unhandled, and would wait for ever.
  addEventListener("unhandledrejection", crash);
  const [{ FS, PThread }] = await Promise.all([
    module,
    engine.init("index"),
    engine.preloadFile("index.pck"),
  ]);
  removeEventListener("unhandledrejection", crash);
  setInterval(() => endSpareWorkers(PThread.unusedWorkers), SPARE_WORKER_MILLISECONDS);
  return { files: FS, start: () => engine.start() };
}

/**
 * Emscripten keeps a worker for ever once a thread has run on it, and each takes tens of megabytes.
 * @param {Worker[]} idle
 */
function endSpareWorkers(idle) {
  idle.splice(SPARE_WORKERS).forEach((worker) => worker.terminate());
}

function makeMemory() {
  const [initial, maximum] = [FIRST_MEMORY_BYTES / PAGE_BYTES, MOST_MEMORY_BYTES / PAGE_BYTES];
  return new WebAssembly.Memory({ initial, maximum, shared: true });
}

/** @param {string} name */
function loadScript(name) {
  return new Promise((resolve, reject) => {
    const script = document.createElement("script");
    Object.assign(script, { src: name, onload: resolve, onerror: reject });
    document.body.append(script);
  });
}

function crash() {
  cover.fail("stopped");
}

function reportCrashes() {
  // An error on any of Godot's threads is thrown again on this one.
  addEventListener("error", (event) => event.error && crash());
  const onContextLost = (/** @type {Event} */ event) => {
    // Godot would show an alert in English.
    event.stopPropagation();
    crash();
  };
  addEventListener("webglcontextlost", onContextLost, true);
}

function followScreen() {
  const fit = () => {
    const box = canvas.getBoundingClientRect();
    const [width, height] = [box.width, box.height].map((side) =>
      Math.round(side * devicePixelRatio),
    );
    // Setting a size clears the picture, even the same size.
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
  };
  new ResizeObserver(fit).observe(canvas);
  // A window that moves to another screen changes only its density.
  addEventListener("resize", fit);
  fit();
}
