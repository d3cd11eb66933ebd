// What the app can ask of the page, and hear from it. Its other end is `app/shell/web_page.gd`.

import { followHistory, takeLink } from "./history.js";
import { followPastes } from "./pasting.js";
import { SITE } from "./site.js";
import { OUTBOX, Transfers } from "./transfers.js";
import { hush, listVoices, speak } from "./voices.js";

/**
 * Sets up `window.xiangqiPage`, and gives it.
 * @param {EmscriptenFiles} files
 * @param {import("./saves.js").Saves} saves
 */
export function connect(files, saves) {
  /** @type {(event: string, detail: string) => void} */
  let listener = () => {};
  const tell = (/** @type {string} */ event, detail = "") => listener(event, detail);
  const transfers = new Transfers(files, tell);
  const readClipboard = followPastes();
  const darkness = matchMedia("(prefers-color-scheme: dark)");
  const screen = new WakeLock();

  const page = {
    files,
    tell,
    site: SITE,
    outbox: OUTBOX,
    /** A listener cannot return anything, so the app answers "back" by setting this. */
    hasGoneBack: false,
    isHandheld: matchMedia("(pointer: coarse)").matches,
    canShare: "share" in navigator,
    takeLink,
    listen: (/** @type {typeof listener} */ heard) => void (listener = heard),
    isDark: () => darkness.matches,
    pick: transfers.pick.bind(transfers),
    forgetDelivered: transfers.forgetDelivered.bind(transfers),
    keepAwake: screen.want.bind(screen),
    keyboardHeight,
    setColour,
    listVoices,
    speak,
    hush,
    readClipboard() {
      readClipboard().then(
        (text) => tell("clipboard", text),
        () => tell("clipboard_refused"),
      );
    },
    share(/** @type {string} */ url) {
      navigator
        .share({ url })
        .catch((error) => error.name !== "AbortError" && tell("unshared", url));
    },
  };

  saves.onTrouble = (cause) => tell(cause ? "unsaved" : "saved", cause);
  document.getElementById("stage")?.addEventListener("input", () => tell("typed"));
  darkness.onchange = () => tell("theme");
  document.addEventListener("visibilitychange", () => {
    tell(document.hidden ? "hidden" : "shown");
    saves.hurry();
  });
  const goBack = () => {
    page.hasGoneBack = false;
    tell("back");
    return page.hasGoneBack;
  };
  followHistory(goBack, (link) => tell("link", link));
  // Some browsers ask the player about this, which they should not do before the first touch.
  addEventListener("pointerup", () => navigator.storage?.persist?.(), { once: true });
  window.xiangqiPage = page;
  return page;
}

/** In the canvas's own points. */
function keyboardHeight() {
  const stage = /** @type {HTMLElement} */ (document.getElementById("stage"));
  const bottom = visualViewport ? visualViewport.offsetTop + visualViewport.height : innerHeight;
  return Math.max(0, Math.floor(stage.getBoundingClientRect().bottom - bottom)) * devicePixelRatio;
}

/**
 * For the browser's bars, and the page around a notch.
 * @param {string} colour
 */
function setColour(colour) {
  document.body.style.background = colour;
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
}

/** Keeps the screen on. A browser lets go of the lock whenever the page is out of sight. */
class WakeLock {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #lock;
  #isWanted = false;

  constructor() {
    document.addEventListener("visibilitychange", () => this.#renew());
  }

  /** @param {boolean} isWanted */
  want(isWanted) {
    if (isWanted !== this.#isWanted) {
      this.#isWanted = isWanted;
      this.#renew();
    }
  }

  #renew() {
    this.#lock?.then((lock) => lock?.release());
    const isNeeded = this.#isWanted && !document.hidden;
    // A phone that is short of power refuses.
    this.#lock = isNeeded ? navigator.wakeLock?.request().catch(() => undefined) : undefined;
  }
}
