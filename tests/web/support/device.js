// A browser with its own profile, and the tabs of the app in it. Input is real; an observer inside
// the app only says where things are.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

import { Host } from "./host.js";

export const PHONE = {
  viewport: { width: 360, height: 700 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};
export const DESKTOP = { viewport: { width: 1100, height: 720 } };

const PATIENCE_MILLISECONDS = 60_000;
const OBSERVER = readFileSync(
  new URL("../../godot/tools/web_observer.gd", import.meta.url),
  "utf8",
);
const FLAGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-quic",
  "--disable-sync",
  "--autoplay-policy=document-user-activation-required",
];

/** Waits until `look` gives something, and gives that. */
export async function until(what, look) {
  for (const end = Date.now() + PATIENCE_MILLISECONDS; Date.now() < end; await sleep(50)) {
    const found = await look();
    if (found) {
      return found;
    }
  }
  throw new Error(`waited in vain for ${what}`);
}

/** A host and a device that last as long as the test. Any error that the app logs fails it. */
export async function setUp(test, kind, host = undefined) {
  host ??= await Host.start();
  const device = await Device.start(kind, host);
  test.after(async () => {
    await device.stop();
    host.stop();
    if (device.errors.length > 0) {
      throw new Error(device.errors.join("\n"));
    }
  });
  return { host, device };
}

export class Device {
  errors = [];
  /** The address of every request that a page has made. */
  requests = [];

  static async start(kind, host) {
    const device = Object.assign(new Device(), { kind, host });
    device.folder = mkdtempSync(join(tmpdir(), "xiangqi-web-"));
    await device.#launch();
    return device;
  }

  /** Quits the browser, and starts it again with the same profile. */
  async restart() {
    await this.browser.close();
    await this.#launch();
  }

  async stop() {
    await this.browser.close();
    rmSync(this.folder, { recursive: true });
  }

  /** A new tab, which may still be loading. */
  async visit(address = this.host.address) {
    const page = await this.browser.newPage();
    page.on("pageerror", (error) => this.errors.push(error.stack));
    page.on("console", (line) => isFault(line.text()) && this.errors.push(line.text()));
    await page.goto(address, { waitUntil: "commit" });
    return new Tab(page, this.kind);
  }

  /** A new tab with the app running. */
  async open(address) {
    const tab = await this.visit(address);
    await tab.started();
    return tab;
  }

  /** The same, past the first question. */
  async openHome() {
    const tab = await this.open();
    await tab.choose("Skip");
    await tab.until("Home", (state) => state.screen === "HomeScreen");
    return tab;
  }

  async #launch() {
    this.browser = await chromium.launchPersistentContext(join(this.folder, "profile"), {
      executablePath: execFileSync("sh", ["-c", "command -v chromium"]).toString().trim(),
      args: FLAGS,
      locale: "en-GB",
      ...this.kind,
    });
    this.browser.setDefaultTimeout(PATIENCE_MILLISECONDS);
    this.browser.on("request", (request) => this.requests.push(request.url()));
    await this.browser.addInitScript(addObserver, OBSERVER);
  }
}

/** Release templates complain about their own nameless callables in any project. */
function isFault(line) {
  return /ERROR|panic/.test(line) && !line.includes("callable: ''");
}

/** Runs in the page. The files are there once the page has set itself up, and before Godot starts. */
function addObserver(source) {
  Object.defineProperty(window, "xiangqiPage", {
    configurable: true,
    set(page) {
      Object.defineProperty(window, "xiangqiPage", { value: page });
      page.files.writeFile("/observer.gd", source);
      page.files.writeFile("/override.cfg", '[autoload]\nObserver="*/observer.gd"\n');
    },
  });
}

class Tab {
  constructor(page, kind) {
    Object.assign(this, { page, kind });
  }

  async started() {
    const isRunning = () => window.askApp && document.getElementById("cover").hidden;
    // A first visit loads twice.
    await until("the app's start", () => this.page.evaluate(isRunning).catch(() => false));
    await this.frames();
  }

  async reload() {
    await this.page.reload({ waitUntil: "commit" });
    await this.started();
  }

  ask(question, about = "") {
    const ask = ([question, about]) => (
      window.askApp(question, about),
      JSON.parse(window.appAnswer)
    );
    return this.page.evaluate(ask, [question, about]);
  }

  state() {
    return this.ask("state");
  }

  /** Waits for a state that `isWanted`, and gives it. */
  async until(what, isWanted) {
    let state;
    try {
      return await until(what, async () => isWanted((state = await this.state())) && state);
    } catch (error) {
      throw new Error(`${error.message}: ${JSON.stringify(state)}`);
    }
  }

  async frames(count = 3) {
    const { frame } = await this.state();
    await this.until("a frame", (state) => state.frame >= frame + count);
  }

  /** Taps the controls with these English labels, one after another. */
  async choose(labels) {
    for (const label of labels.split(" > ")) {
      // A sheet slides in, and a page scrolls.
      let last;
      const place = await until(`the button ${label}`, async () => {
        await this.frames(2);
        const [before, now] = [last, await this.ask("control", label)];
        last = String(now);
        return before === last && now;
      });
      await this.tapAt(place);
    }
  }

  /** Taps the two points of each move. */
  async play(moves) {
    for (const point of moves.match(/[a-i]\d/g)) {
      await this.tapAt(await this.ask("square", point));
    }
  }

  async tapAt(pixels) {
    const box = await this.page.evaluate(() => {
      const { x, y } = document.getElementById("canvas").getBoundingClientRect();
      return { x, y, density: devicePixelRatio };
    });
    const [x, y] = [box.x + pixels[0] / box.density, box.y + pixels[1] / box.density];
    await (this.kind.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    await this.frames(2);
  }

  /** Answers the browser's file picker, which the last of `labels` opens. */
  async pick(labels, files) {
    const picking = this.page.waitForEvent("filechooser");
    await this.choose(labels);
    await (await picking).setFiles(files);
  }

  /** Gives the download that the last of `labels` starts. */
  async download(labels) {
    const downloading = this.page.waitForEvent("download");
    await this.choose(labels);
    const download = await downloading;
    return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
  }

  /** Waits until the page's own cover shows `text`. */
  coverSays(text) {
    const says = (text) => document.getElementById("cover").innerText.includes(text);
    const isShown = () => !document.getElementById("cover").hidden;
    const look = async () => (await this.page.evaluate(isShown)) && this.page.evaluate(says, text);
    return until(`the page to say ${text}`, () => look().catch(() => false));
  }

  /** Waits until the release `version` is the one that the next start will find. */
  keeps(version) {
    const keptPage = async (site) => (await (await caches.match(site))?.text()) ?? "";
    const look = async () =>
      (await this.page.evaluate(keptPage, this.page.url())).includes(version);
    return until(`the release ${version} to be kept`, look);
  }

  /** Keeps a picture, if XIANGQI_PICTURES names a folder for them. */
  async photograph(name) {
    if (process.env.XIANGQI_PICTURES) {
      await sleep(500);
      await this.page.screenshot({ path: join(process.env.XIANGQI_PICTURES, `${name}.png`) });
    }
  }
}
