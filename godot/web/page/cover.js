// The page that covers the app while it loads, and after it has stopped.

import { LANGUAGE, WORDS } from "./words.js";

/** @typedef {import("./words.js").Phrase} Phrase */

const cover = /** @type {HTMLElement} */ (document.getElementById("cover"));
const message = /** @type {HTMLElement} */ (document.getElementById("message"));
const progress = /** @type {HTMLProgressElement} */ (document.getElementById("progress"));
const button = /** @type {HTMLButtonElement} */ (document.getElementById("action"));

document.documentElement.lang = LANGUAGE ?? "en";
document.title = WORDS.name;
/** @type {HTMLElement} */ (document.getElementById("name")).textContent = WORDS.name;

let hasFailed = false;

/** @param {Phrase} phrase */
export function showWork(phrase) {
  message.textContent = WORDS[phrase];
  progress.removeAttribute("value");
  progress.hidden = false;
  button.hidden = true;
}

/** @param {number} share From 0 to 1. */
export function showProgress(share) {
  // The other files still arrive after one has failed.
  if (!hasFailed) {
    message.textContent = WORDS.fetching;
    progress.value = share;
  }
}

/**
 * Ends when the player presses the button.
 * @param {Phrase} phrase
 * @param {Phrase} action
 */
export function ask(phrase, action) {
  message.textContent = WORDS[phrase];
  button.textContent = WORDS[action];
  cover.hidden = button.hidden = false;
  progress.hidden = true;
  button.focus();
  return new Promise((resolve) => (button.onclick = resolve));
}

/** @param {Phrase} phrase */
export function fail(phrase) {
  hasFailed = true;
  ask(phrase, "reload").then(() => location.reload());
}

/**
 * Gives the result of `work`, or shows `phrase` and fails as it did.
 * @template T
 * @param {Phrase} phrase
 * @param {Promise<T>} work
 */
export async function explainFailure(phrase, work) {
  try {
    return await work;
  } catch (error) {
    fail(phrase);
    throw error;
  }
}

export function hide() {
  cover.hidden = !hasFailed;
}
