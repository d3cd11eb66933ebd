// Nothing is lost: not to a closed tab, a second tab, a full quota, a crash or an update.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { DESKTOP, PHONE, setUp, until } from "./support/device.js";
import { BUILT_VERSION } from "./support/host.js";
import { BOOK, file, manyGames } from "./support/samples.js";

async function playAFriend(device, moves) {
  const tab = await device.openHome();
  await tab.choose("Two players");
  await tab.play(moves);
  return tab;
}

async function assertMoves(tab, moves) {
  assert.equal((await tab.state()).moves, moves);
}

test("a move survives closing the tab, and the app starts again with no network", async (t) => {
  const { host, device } = await setUp(t, PHONE);
  const first = await device.openHome();
  await first.keeps(BUILT_VERSION);
  await first.choose("Two players");
  await first.play("h2e2");
  await sleep(1000);
  await first.page.close();

  host.stop();
  await device.restart();
  const tab = await device.open();
  await assertMoves(tab, "h2e2");
  await tab.until("the rest of the font", (state) => state.hasRareCharacters);
  await tab.play("h9g7");
  await assertMoves(tab, "h2e2 h9g7");
  await tab.reload();
  await assertMoves(tab, "h2e2 h9g7");

  const session = await device.browser.newCDPSession(tab.page);
  assert.deepEqual((await session.send("Page.getInstallabilityErrors")).installabilityErrors, []);
});

test("a second tab takes over only when asked, even from one that is frozen", async (t) => {
  const { device } = await setUp(t, DESKTOP);
  const first = await playAFriend(device, "h2e2");
  const second = await device.visit();
  await second.coverSays("open in another tab");
  await second.photograph("second-tab");
  await first.play("h9g7");

  await second.page.click("text=Use it here");
  await second.started();
  await assertMoves(second, "h2e2 h9g7");
  await first.coverSays("open in another tab");
  await second.play("h0g2");
  await sleep(1000);

  const session = await device.browser.newCDPSession(second.page);
  await session.send("Debugger.enable");
  await session.send("Debugger.pause");
  await first.page.click("text=Use it here");
  await first.started();
  await first.play("i9h9");
  await session.send("Debugger.resume");
  await second.coverSays("open in another tab");
  await first.reload();
  await assertMoves(first, "h2e2 h9g7 h0g2 i9h9");
});

test("a full quota is reported, holds up only what does not fit, and is retried", async (t) => {
  const { host, device } = await setUp(t, DESKTOP);
  const tab = await device.visit();
  const session = await device.browser.newCDPSession(tab.page);
  const origin = new URL(host.address).origin;
  // There is no room even for the app's own files.
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1_000_000 });
  await tab.started();
  await tab.choose("Skip > Library > Add games");
  await tab.pick("Open a record", file("big.pgn", manyGames(40, 60_000)));
  await tab.until("the report", (state) => state.toast.includes("QuotaExceededError"));
  // The end of the import shows the library, wherever the player has gone.
  await tab.until("the import", (state) => state.games === 40);
  await tab.photograph("quota");

  const saved = () => tab.page.evaluate(savedPaths);
  await tab.choose("Home > Two players");
  await tab.play("h2e2");
  await until("the game's save", async () => (await saved()).includes("current/1/game.pgn"));
  assert.ok(!(await saved()).some((path) => path.endsWith("big.pgn")));

  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await tab.until("the retry", (state) => state.toast === "Saved.");
  await tab.reload();
  await assertMoves(tab, "h2e2");
  await tab.choose("Back > Library");
  await tab.until("the games", (state) => state.games === 40);
});

/** Runs in the page. */
async function savedPaths() {
  const result = (request) =>
    new Promise((give) => (request.onsuccess = () => give(request.result)));
  const database = await result(indexedDB.open((await indexedDB.databases())[0].name));
  const paths = await result(database.transaction("files").objectStore("files").getAllKeys());
  database.close();
  return paths;
}

test("after a crash the page offers to reload, and the game is there", async (t) => {
  const { device } = await setUp(t, DESKTOP);
  const tab = await playAFriend(device, "h2e2");
  await tab.ask("crash");
  await tab.coverSays("The app has stopped");
  await tab.photograph("crash");
  await tab.page.click("text=Reload");
  await tab.started();
  await assertMoves(tab, "h2e2");
  assert.ok(device.errors.splice(0).some((error) => error.includes("asked for by a test")));
});

test("an update waits for the next start, and is used only when it is whole", async (t) => {
  const { host, device } = await setUp(t, DESKTOP);
  const tab = await playAFriend(device, "h2e2");
  await tab.keeps(BUILT_VERSION);
  const running = () => tab.page.evaluate(() => document.baseURI.split("/").at(-2));

  host.version = "next";
  host.refuses = (name) => name.includes("index.pck");
  await tab.reload();
  await until("the failed download", () =>
    host.requests.some((to) => to.includes("next/index.pck")),
  );
  host.refuses = () => false;
  await tab.reload();
  await tab.keeps("next");
  assert.equal(await running(), BUILT_VERSION);
  await tab.play("h9g7");

  device.requests.length = 0;
  await tab.reload();
  assert.equal(await running(), "next");
  await assertMoves(tab, "h2e2 h9g7");
  assert.deepEqual(
    device.requests.filter((to) => to.includes(BUILT_VERSION)),
    [],
  );
  const kept = () => tab.page.evaluate(() => caches.keys());
  await until("the old files to go", async () => !String(await kept()).includes(BUILT_VERSION));
});

test("a backup carries the library and the game to another browser", async (t) => {
  const { host, device } = await setUp(t, PHONE);
  const tab = await playAFriend(device, "h2e2");
  await tab.page.goBack();
  await tab.choose("Library > Add games");
  await tab.pick("Open a record", file("club.pgn", BOOK));
  await tab.until("the import", (state) => state.toast.includes("2 games added"));
  const backup = await tab.download("Close > Home > Settings > Back up");
  assert.match(backup.name, /^xiangqi-\d{4}-\d\d-\d\d\.xqbackup$/);
  await tab.page.close();

  const other = await (await setUp(t, DESKTOP, host)).device.openHome();
  await other.pick("Settings > Restore a backup", file(backup.name, backup.buffer));
  await other.until("the restore", (state) => state.toast.includes("now part of your games"));
  await other.reload();
  await other.choose("Library");
  await other.until("the games", (state) => state.games === 3);
});

test("an import past the limit is refused, and the library stays whole", async (t) => {
  const { device } = await setUp(t, DESKTOP);
  const tab = await device.openHome();
  await tab.choose("Library > Add games");
  await tab.pick("Open a record", file("huge.pgn", Buffer.alloc(17 << 20, " ")));
  await tab.until("the refusal", (state) => state.toast.includes("up to 16 MB"));

  const padded = (games) => games + "\n".repeat(10 << 20);
  await tab.pick("Close > Add games > Open a record", file("one.pgn", padded(BOOK)));
  await tab.until("the import", (state) => state.toast.includes("2 games added"));
  await tab.pick("Close > Add games > Open a record", file("two.pgn", padded(manyGames(3))));
  await tab.until("the refusal", (state) => state.text.includes("No space left"));
  await tab.reload();
  await tab.choose("Library");
  await tab.until("the games", (state) => state.games === 2);
});
