// Starts the app: gets its files, makes sure that no other tab has it, and hands over to Godot.

import { connect } from "./bridge.js";
import * as cover from "./cover.js";
import { prepareEngine } from "./engine.js";
import { fetchRelease, isolate, keepLatestRelease } from "./releases.js";
import { Saves } from "./saves.js";
import { becomeTheOnlyTab, giveWayWhenAsked } from "./tabs.js";

async function main() {
  cover.showWork("loading");
  await cover.explainFailure("unsupported", isolate());
  await becomeTheOnlyTab();
  try {
    await run();
  } finally {
    // Even a release that cannot start must make way for the next. Offline there is none.
    await keepLatestRelease().catch(() => undefined);
  }
}

async function run() {
  const release = await cover.explainFailure("notFetched", fetchRelease(cover.showProgress));
  cover.showWork("starting");
  const engine = await cover.explainFailure("stopped", prepareEngine());
  const saves = await cover.explainFailure("noStorage", Saves.open(engine.files));
  const page = connect(engine.files, saves);
  giveWayWhenAsked(() => {
    page.tell("hidden");
    return saves.flush();
  });
  await cover.explainFailure("stopped", engine.start());
  cover.hide();

  // Without the font the app still runs, and the next start asks for it again.
  const font = await release.fetchLateFont().catch(() => undefined);
  if (font) {
    engine.files.writeFile("/tmp/han.otf", font);
    page.tell("font", "/tmp/han.otf");
  }
}

main();
