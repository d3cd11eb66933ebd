// Files on their way in and out: the picker, drops and downloads.

import { MOST_SAVED_BYTES } from "./site.js";
import { afterEachChange, filesAt, folderOf } from "./watching.js";

/** @typedef {{path: string, file: File}} Offered */

/** A file that the app writes here is handed to the player. */
export const OUTBOX = "/tmp/outbox";
const INBOX = "/tmp/inbox";
/** The browser has begun a download long before this. */
const DOWNLOAD_MILLISECONDS = 60_000;

export class Transfers {
  #files;
  #tell;
  #arrivals = 0;
  /** @type {string[]} */
  #delivered = [];

  /**
   * @param {EmscriptenFiles} files
   * @param {(event: string, detail?: string) => void} tell
   */
  constructor(files, tell) {
    this.#files = files;
    this.#tell = tell;
    files.mkdirTree(OUTBOX);
    afterEachChange(files, (paths) => paths.forEach((path) => this.#downloadIfOutgoing(path)));
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => this.#takeDrop(event), true);
    addEventListener("paste", (event) => this.#takePastedPicture(event), true);
  }

  /** @param {"one" | "many" | "folder" | "picture"} what */
  pick(what) {
    const input = document.createElement("input");
    const options = { multiple: what === "many", webkitdirectory: what === "folder" };
    Object.assign(input, { type: "file", hidden: true, ...options });
    input.accept = what === "picture" ? "image/*" : "";
    input.oncancel = () => input.remove();
    input.onchange = () => {
      const chosen = [...(input.files ?? [])];
      input.remove();
      const offered = chosen.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
      this.#bringIn("picked", Promise.resolve(offered));
    };
    // Safari may collect a picker that is not on the page before it has answered.
    document.body.append(input);
    input.click();
  }

  /** Frees the memory of the files that the app has been given. */
  forgetDelivered() {
    for (const folder of this.#delivered.splice(0)) {
      filesAt(this.#files, folder).forEach((path) => this.#files.unlink(path));
    }
  }

  /** @param {ClipboardEvent} event */
  #takePastedPicture(event) {
    const file = event.clipboardData?.files[0];
    if (file && !event.clipboardData?.getData("text")) {
      event.stopImmediatePropagation();
      this.#bringIn("dropped", Promise.resolve([{ path: file.name, file }]));
    }
  }

  /** @param {DragEvent} event */
  #takeDrop(event) {
    // Godot's own handler would read files of any size.
    event.stopPropagation();
    event.preventDefault();
    const items = [...(event.dataTransfer?.items ?? [])].filter((item) => item.kind === "file");
    if (items.length === 0) {
      return this.#tell("text", event.dataTransfer?.getData("text/plain"));
    }
    const found = items.map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry?.isDirectory ? filesIn(entry) : file ? [{ path: file.name, file }] : [];
    });
    this.#bringIn(
      "dropped",
      Promise.all(found).then((lists) => lists.flat()),
    );
  }

  /**
   * Tells the app of the files or folders at the top, as a list in JSON.
   * @param {string} event
   * @param {Promise<Offered[]>} finding
   */
  async #bringIn(event, finding) {
    const folder = `${INBOX}/${++this.#arrivals}`;
    try {
      const offered = await finding;
      if (offered.reduce((sum, { file }) => sum + file.size, 0) > MOST_SAVED_BYTES) {
        return this.#tell("too_large", String(MOST_SAVED_BYTES >> 20));
      }
      const tops = new Set();
      for (const [index, { path, file }] of offered.entries()) {
        // Two files from different places may have one name.
        const place = path.includes("/") ? folder : `${folder}/.${index}`;
        this.#files.mkdirTree(folderOf(`${place}/${path}`));
        const bytes = new Uint8Array(await file.arrayBuffer());
        this.#files.writeFile(`${place}/${path}`, bytes, { canOwn: true });
        tops.add(`${place}/${path.split("/")[0]}`);
      }
      this.#tell(event, JSON.stringify([...tops]));
    } catch (error) {
      this.#tell("unreadable", /** @type {Error} */ (error).name);
    } finally {
      this.#delivered.push(folder);
    }
  }

  /** @param {string} path */
  #downloadIfOutgoing(path) {
    const name = path.slice(OUTBOX.length + 1);
    const isOutgoing = folderOf(path) === OUTBOX && !/^\..*\.\w{6}$/.test(name);
    if (isOutgoing && this.#files.analyzePath(path).exists) {
      const content = new Blob([this.#files.readFile(path)], { type: "application/octet-stream" });
      const link = Object.assign(document.createElement("a"), { download: name });
      link.href = URL.createObjectURL(content);
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MILLISECONDS);
      this.#files.unlink(path);
    }
  }
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Offered[]>}
 */
async function filesIn(entry) {
  if (entry.isFile) {
    const single = /** @type {FileSystemFileEntry} */ (entry);
    const file = await new Promise((resolve, reject) => single.file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    // A folder's entries come a hundred at a time.
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) {
      return found;
    }
    found.push(...(await Promise.all(some.map(filesIn))).flat());
  }
}
