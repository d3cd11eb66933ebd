// One tab at a time runs the app, since each would hold its own copy of the saved files.

import * as cover from "./cover.js";
import { NAME } from "./site.js";

/** A tab that is being reloaded lets go of its lock within this time. */
const RELOAD_MILLISECONDS = 1000;
/** A phone freezes a tab that is out of sight, and that never answers. */
const ANSWER_MILLISECONDS = 4000;

const channel = new BroadcastChannel(NAME);

/** Saves what is unsaved, and says whether that worked. */
let save = async () => true;

/** Ends once this tab has the lock, which may take the player's say. */
export async function becomeTheOnlyTab() {
  let hasLock = await hold({ signal: AbortSignal.timeout(RELOAD_MILLISECONDS) });
  let isOtherUnsaved = false;
  while (!hasLock) {
    await cover.ask(isOtherUnsaved ? "otherTabUnsaved" : "otherTab", "takeOver");
    cover.showWork("loading");
    isOtherUnsaved = !(await askOtherTabToSave());
    hasLock = !isOtherUnsaved && (await hold({ steal: true }));
  }
  channel.onmessage = async ({ data }) => {
    if (data === "save") {
      channel.postMessage((await save()) ? "saved" : "unsaved");
    }
  };
}

/** @param {() => Promise<boolean>} saveEverything */
export function giveWayWhenAsked(saveEverything) {
  save = saveEverything;
}

/**
 * Says whether it got the lock. A tab that loses it later starts again, and finds the other there.
 * @param {LockOptions} options
 * @returns {Promise<boolean>}
 */
function hold(options) {
  return new Promise((resolve) => {
    let isHeld = false;
    const keepForEver = () => {
      isHeld = true;
      resolve(true);
      return new Promise(() => undefined);
    };
    const onLost = () => (isHeld ? location.reload() : resolve(false));
    navigator.locks.request(NAME, options, keepForEver).catch(onLost);
  });
}

/**
 * False if it answers that it cannot.
 * @returns {Promise<boolean>}
 */
function askOtherTabToSave() {
  return new Promise((resolve) => {
    channel.onmessage = ({ data }) => data !== "save" && resolve(data === "saved");
    channel.postMessage("save");
    setTimeout(resolve, ANSWER_MILLISECONDS, true);
  });
}
