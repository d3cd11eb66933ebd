// The app's folder, which is in memory, and its copy in the browser's database.
//
// Emscripten has such a copy too, but it compares every file at each save, and one file that does
// not fit would keep all the others from being saved.

import { MOST_SAVED_BYTES, NAME } from "./site.js";
import { afterEachChange, filesAt, folderOf } from "./watching.js";

/** @typedef {{path: string, bytes: Uint8Array, modified: number}} SavedFile */

const ROOT = "/userfs/xiangqi/";
const VERSION = 1;
/** The changes of one action arrive within this time, and are saved together. */
const GATHER_MILLISECONDS = 20;
const RETRY_MILLISECONDS = 2000;
const NO_SPACE = 51;

export class Saves {
  /** Hears the browser's reason when saving begins to fail, and nothing once it works again. */
  onTrouble = (/** @type {string} */ _cause) => {};

  #files;
  /** @type {IDBDatabase | undefined} */
  #database;
  #tab = crypto.randomUUID();
  /**
   * The changes still to be saved, oldest first. Each lists paths that must be saved together, as
   * the two ends of a move.
   * @type {Map<string, string[]>}
   */
  #waiting = new Map();
  /** @type {string[][]} */
  #underWay = [];
  /** @type {Map<string, number>} */
  #sizes = new Map();
  #totalSize = 0;
  #saving = Promise.resolve(true);
  #timer = 0;
  #trouble = "";

  /** @param {EmscriptenFiles} files */
  constructor(files) {
    this.#files = files;
  }

  /**
   * Fills the app's folder, and saves every change to it from then on.
   * @param {EmscriptenFiles} files
   */
  static async open(files) {
    const saves = new Saves(files);
    await saves.#load();
    afterEachChange(files, (paths) => saves.#note(paths));
    saves.#limitImports();
    addEventListener("beforeunload", (event) => saves.#trouble && event.preventDefault());
    return saves;
  }

  /** Tries every waiting change now, and says whether all are saved. */
  flush() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#saving = this.#saving.then(() => this.#saveWaiting());
    return this.#saving;
  }

  /** For a page that may be closing, and cannot wait for the save under way to end. */
  hurry() {
    const paths = [...this.#underWay, ...this.#waiting.values()].flat();
    if (paths.length > 0) {
      this.#save(paths);
    }
  }

  async #load() {
    // This comes first, so that no other tab can write after the files are read.
    await this.#claim();
    const transaction = (await this.#connect()).transaction("files");
    const reading = transaction.objectStore("files").getAll();
    await completion(transaction);
    this.#files.mkdirTree(ROOT);
    for (const { path, bytes, modified } of /** @type {SavedFile[]} */ (reading.result)) {
      this.#files.mkdirTree(folderOf(ROOT + path));
      this.#files.writeFile(ROOT + path, bytes, { canOwn: true });
      this.#files.utime(ROOT + path, modified, modified);
      this.#measure(ROOT + path);
    }
  }

  /** Leaves a mark under the name of the tab that came before, on which its saves then fail. */
  async #claim() {
    const transaction = (await this.#connect()).transaction("tabs", "readwrite");
    const tabs = transaction.objectStore("tabs");
    const earlier = tabs.get("latest");
    earlier.onsuccess = () => earlier.result && tabs.put(true, earlier.result);
    tabs.put(this.#tab, "latest");
    // With no room even for this, the player must still get at the games, to back them up.
    await completion(transaction).catch(() => undefined);
  }

  /** Browsers close a connection of a tab that has been asleep, so it is opened as often as needed. */
  async #connect() {
    this.#database ??= await new Promise((resolve, reject) => {
      const opening = indexedDB.open(NAME, VERSION);
      opening.onupgradeneeded = () => {
        opening.result.createObjectStore("files", { keyPath: "path" });
        opening.result.createObjectStore("tabs");
      };
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = () => reject(opening.error);
    });
    return /** @type {IDBDatabase} */ (this.#database);
  }

  /** @param {string[]} changed */
  #note(changed) {
    const paths = changed.filter(isSaved);
    if (paths.length > 0) {
      paths.forEach((path) => this.#measure(path));
      this.#waiting.set(paths.join("\n"), paths);
      this.#flushIn(GATHER_MILLISECONDS);
    }
  }

  /** @param {number} milliseconds */
  #flushIn(milliseconds) {
    this.#timer ||= setTimeout(() => this.flush(), milliseconds);
  }

  async #saveWaiting() {
    const changes = [...this.#waiting];
    this.#underWay = [...this.#waiting.values()];
    this.#waiting.clear();
    let cause = changes.length > 0 ? await this.#save(this.#underWay.flat()) : "";
    if (cause) {
      cause = await this.#saveOneByOne(changes);
    }
    this.#underWay = [];
    if (cause) {
      this.#flushIn(RETRY_MILLISECONDS);
    }
    if (Boolean(cause) !== Boolean(this.#trouble)) {
      this.onTrouble(cause);
    }
    this.#trouble = cause;
    return !cause;
  }

  /**
   * A change that fails waits again, and holds up only the later changes to its own files.
   * @param {[string, string[]][]} changes
   */
  async #saveOneByOne(changes) {
    const [heldUp, failed] = [new Set(), new Map()];
    let firstCause = "";
    for (const [name, paths] of changes) {
      const cause = paths.some((path) => heldUp.has(path)) ? firstCause : await this.#save(paths);
      if (cause) {
        firstCause ||= cause;
        failed.set(name, paths);
        paths.forEach((path) => heldUp.add(path));
      }
    }
    this.#waiting = new Map([...failed, ...this.#waiting]);
    return firstCause;
  }

  /**
   * Saves the files as they are now, all or none. Gives the reason if that fails.
   * @param {string[]} paths
   */
  async #save(paths) {
    // They are read at once, since a file that moves later would be missed at both its places.
    const contents = [...new Set(paths)].map((path) => this.#read(path));
    try {
      const transaction = (await this.#connect()).transaction(["files", "tabs"], "readwrite");
      const [store, tabs] = ["files", "tabs"].map((name) => transaction.objectStore(name));
      // This fails if another tab has taken over. Asking would need the page to wait for an answer.
      tabs.add(true, this.#tab);
      tabs.delete(this.#tab);
      contents.forEach((file) => ("bytes" in file ? store.put(file) : store.delete(file.path)));
      transaction.commit();
      await completion(transaction);
      return "";
    } catch (error) {
      this.#database?.close();
      this.#database = undefined;
      return /** @type {Error | null} */ (error)?.name ?? "AbortError";
    }
  }

  /**
   * A file that is gone has only its path.
   * @param {string} place
   * @returns {SavedFile | {path: string}}
   */
  #read(place) {
    const path = place.slice(ROOT.length);
    if (filesAt(this.#files, place)[0] !== place) {
      return { path };
    }
    const modified = this.#files.stat(place).mtime.getTime();
    return { path, bytes: this.#files.readFile(place), modified };
  }

  /** @param {string} path */
  #measure(path) {
    const size = filesAt(this.#files, path)[0] === path ? this.#files.stat(path).size : 0;
    this.#totalSize += size - (this.#sizes.get(path) ?? 0);
    this.#sizes.set(path, size);
  }

  /** Past the limit an import meets a full disk. The player's own games and notes are still saved. */
  #limitImports() {
    const write = this.#files.write;
    this.#files.write = (stream, buffer, offset, length, ...rest) => {
      const isImport = stream.path.startsWith(ROOT) && /\/\.index\/|~/.test(stream.path);
      if (isImport && this.#totalSize + stream.position + length > MOST_SAVED_BYTES) {
        throw new this.#files.ErrnoError(NO_SPACE);
      }
      return write(stream, buffer, offset, length, ...rest);
    };
  }
}

/**
 * Unfinished writes are hidden files, and an import's is in the library's `.index`.
 * @param {string} path
 */
function isSaved(path) {
  return path.startsWith(ROOT) && !/\/\.[^/]*$|\/\.index\/|\/lock$/.test(path);
}

/**
 * @param {IDBTransaction} transaction
 * @returns {Promise<void>}
 */
function completion(transaction) {
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve();
    transaction.onabort = () => reject(transaction.error);
  });
}
