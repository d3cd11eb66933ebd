// A plain host on loopback: no special headers, no packing, and the site under a sub-path.

import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const SITE = new URL("../../../dist/web/", import.meta.url);
const FOLDER = "/games/xiangqi/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };
const PIECE_BYTES = 32 * 1024;

export const BUILT_VERSION = readdirSync(SITE).find((name) => /^[0-9a-f]{12}$/.test(name));

export class Host {
  /** The path of every request so far. */
  requests = [];
  bytesSent = 0;
  /** The name under which the built release is served. Another name makes it an update. */
  version = BUILT_VERSION;
  /** Says which paths fail. */
  refuses = () => false;
  bitsPerSecond = Infinity;

  #server = createServer((request, response) => this.#answer(request, response));
  #lineIsFreeAt = 0;

  static async start() {
    const host = new Host();
    await new Promise((resolve) => host.#server.listen(0, "127.0.0.1", resolve));
    host.address = `http://127.0.0.1:${host.#server.address().port}${FOLDER}`;
    return host;
  }

  stop() {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #answer(request, response) {
    this.requests.push(request.url);
    const name = request.url.slice(FOLDER.length) || "index.html";
    const bytes = request.url.startsWith(FOLDER) && !this.refuses(name) && this.#read(name);
    if (!bytes) {
      return response.writeHead(404).end();
    }
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" });
    for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
      const piece = bytes.subarray(start, start + PIECE_BYTES);
      await this.#waitForTheLine(piece.length);
      response.write(piece);
      this.bytesSent += piece.length;
    }
    response.end();
  }

  #read(name) {
    if (name === "index.html") {
      const page = readFileSync(new URL(name, SITE), "utf8");
      return Buffer.from(page.replaceAll(BUILT_VERSION, this.version));
    }
    const [folder, file] = name.split("/");
    if (file && folder !== this.version) {
      return undefined;
    }
    try {
      return readFileSync(new URL(file ? `${BUILT_VERSION}/${file}` : name, SITE));
    } catch {
      return undefined;
    }
  }

  /** All requests share one line. */
  async #waitForTheLine(bytes) {
    if (this.bitsPerSecond < Infinity) {
      const begins = Math.max(this.#lineIsFreeAt, performance.now() - 20);
      this.#lineIsFreeAt = begins + (bytes * 8000) / this.bitsPerSecond;
      await sleep(Math.max(0, this.#lineIsFreeAt - performance.now()));
    }
  }
}
