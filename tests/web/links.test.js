// Links between two browsers.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";

import { DESKTOP, PHONE, setUp, until } from "./support/device.js";
import { file, GAME } from "./support/samples.js";

/** Reads the QR code on the screen, with an outside reader. */
async function scan(device, tab) {
  await tab.until("the code", (state) => state.buttons.includes("Copy the link"));
  await tab.frames(20);
  const path = join(device.folder, "code.png");
  await tab.page.screenshot({ path });
  return execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", path]).toString().trim();
}

test("a game's QR code opens in another browser, and the host never sees it", async (t) => {
  const { host, device } = await setUp(t, PHONE);
  const tab = await device.openHome();
  await tab.pick("Study > Open a record", file("game.pgn", GAME));
  await tab.until("the game", (state) => state.screen === "AnalysisScreen");
  await tab.choose("More > Save or share > Share a link > The whole game");
  const link = await scan(device, tab);
  await tab.photograph("link");
  assert.ok(link.startsWith(`${host.address}#xq1-game-`), link);
  await tab.page.close();

  const other = await (await setUp(t, DESKTOP, host)).device.open(link);
  await other.until("the game", (state) => state.text.includes("<b>Yang</b> [b]"));
  assert.equal(other.page.url(), host.address);
  assert.ok(!host.requests.some((request) => request.includes("xq1")));
  await other.page.goto(link.slice(0, -8));
  await other.until("the complaint", (state) => state.toast.includes("cut short"));
});

test("two people play by sending links, through the share sheet and the clipboard", async (t) => {
  const { host, device } = await setUp(t, PHONE);
  // Chromium on Linux has no share sheet.
  await device.browser.addInitScript(() => {
    navigator.share = async ({ url }) => (window.shared = navigator.userActivation.isActive && url);
  });
  const red = await device.openHome();
  await red.choose("By link");
  await red.until("the new game", (state) => state.screen === "SlowGameScreen");
  await red.play("h2e2");
  await red.photograph("by-link");
  await red.choose("Send > Share");
  const first = await until("the link", () => red.page.evaluate(() => window.shared));

  const friend = (await setUp(t, DESKTOP, host)).device;
  await friend.browser.grantPermissions(["clipboard-read", "clipboard-write"]);
  const black = await friend.open(first);
  await black.until("the move", (state) => state.moves === "h2e2");
  await black.play("h9g7");
  await black.photograph("by-link-desktop");
  await black.choose("Send > Copy the link");
  const second = await black.page.evaluate(() => navigator.clipboard.readText());

  await red.page.goto(second);
  await red.until("the answer", (state) => state.moves === "h2e2 h9g7");
  await red.reload();
  await red.page.goto(first);
  await red.until("the game as it stands", (state) => state.text.includes("no new move"));
  assert.equal((await red.state()).moves, "h2e2 h9g7");
});
