// What makes the page feel like an app: its keyboard, clipboard, Back, screen and sound.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE, setUp, until } from "./support/device.js";
import { BOOK, GAME } from "./support/samples.js";

async function copy(tab, text) {
  await tab.page.context().grantPermissions(["clipboard-write", "clipboard-read"]);
  await tab.page.evaluate((text) => navigator.clipboard.writeText(text), text);
}

test("a phone types Chinese into a field and a comment, above its keyboard", async (t) => {
  const { device } = await setUp(t, PHONE);
  const tab = await device.openHome();
  const session = await device.browser.newCDPSession(tab.page);
  const compose = async (spelling, text) => {
    const end = spelling.length;
    await session.send("Input.imeSetComposition", {
      text: spelling,
      selectionStart: end,
      selectionEnd: end,
    });
    await session.send("Input.insertText", { text });
  };
  await copy(tab, BOOK);
  await tab.choose("Library > Add games > Paste a game or FEN");
  await tab.until("the import", (state) => state.games === 2);
  await tab.choose("Close > Search");
  await compose("zhaoxinxin", "赵鑫鑫");
  await tab.until("the search", (state) => state.field === "赵鑫鑫" && state.games === 1);
  for (const _character of "赵鑫鑫") {
    await tab.page.keyboard.press("Backspace");
  }
  await tab.until("the emptied search", (state) => state.field === "" && state.games === 2);

  await tab.choose("Study > New analysis");
  await tab.play("h2e2");
  await tab.choose("Notes > EditComment > Text");
  await compose("zhongpao", "中炮");
  const { fieldTop } = await tab.until("the comment", (state) => state.field === "中炮");
  // No keyboard is drawn here, so the page is told of the room that one would leave.
  await tab.page.evaluate(() => Object.defineProperty(visualViewport, "height", { value: 300 }));
  assert.ok(fieldTop > 600, String(fieldTop));
  await tab.until("the field to rise", (state) => state.fieldTop < 600);
  await tab.photograph("keyboard");
  await tab.page.evaluate(() => document.activeElement.blur());
  await tab.choose("Done");
  await tab.until("the comment on show", (state) => state.text.includes("中炮"));
});

test("a desktop pastes with its keys, takes a drop, and downloads a file", async (t) => {
  const { device } = await setUp(t, DESKTOP);
  const tab = await device.openHome();
  await copy(tab, GAME);
  await device.browser.clearPermissions();
  await tab.page.keyboard.press("Control+V");
  await tab.until("the pasted game", (state) => state.screen === "AnalysisScreen");
  const saved = await tab.download("More > Save or share > Save as PGN");
  assert.ok(saved.name.endsWith(".pgn") && String(saved.buffer).includes("屏风马"), saved.name);

  const drop = (text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "棋谱.pgn"));
    const options = { dataTransfer, bubbles: true, cancelable: true };
    document.getElementById("canvas").dispatchEvent(new DragEvent("drop", options));
  };
  await tab.page.evaluate(drop, BOOK);
  await tab.until("the dropped file", (state) => state.games === 2);
  await copy(tab, "Huynh");
  await device.browser.clearPermissions();
  await tab.choose("Search");
  await tab.page.keyboard.press("Control+V");
  await tab.until("the pasted word", (state) => state.field === "Huynh" && state.games === 1);
});

test("Back leads through the app, and leaves it only from Home", async (t) => {
  const { device } = await setUp(t, PHONE);
  const tab = await device.openHome();
  await tab.choose("Study > Position editor");
  for (const screen of ["StudyScreen", "HomeScreen"]) {
    await tab.page.evaluate(() => history.back());
    await tab.until(screen, (state) => state.screen === screen);
    await until("the way back in", () => tab.page.evaluate(() => history.state === "inside"));
  }
  await tab.page.evaluate(() => history.back());
  await until("the page to be left", () => tab.page.url() === "about:blank");
});

test("the app fills a turned phone's safe area, a point to a pixel", async (t) => {
  const { device } = await setUp(t, PHONE);
  const tab = await device.openHome();
  await tab.choose("Play");
  assert.deepEqual((await tab.state()).size, [720, 1400]);
  await tab.page.setViewportSize({ width: 700, height: 360 });
  const session = await device.browser.newCDPSession(tab.page);
  await session.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 40, bottom: 20 } });
  await tab.until("the new size", (state) => String(state.size) === "1320,680");
  await tab.play("h2e2");
  await tab.until("the move", (state) => state.moves.startsWith("h2e2"));
  await tab.photograph("sideways");
});

test("a move sounds, and a clock keeps the screen on until the tab is hidden", async (t) => {
  const { device } = await setUp(t, PHONE);
  await device.browser.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...options) {
      window.hasSounded = this.context.state === "running";
      return start.apply(this, options);
    };
    // A browser without a screen has no lock to give.
    navigator.wakeLock.request = async () => {
      window.isAwake = true;
      return { release: () => (window.isAwake = false) };
    };
    navigator.storage.persist = async () => (window.hasAskedToPersist = true);
  });
  const tab = await device.openHome();
  const is = (name) => tab.page.evaluate((name) => window[name], name);
  await tab.choose("Opponent > A friend > Options > 10 > Done > Start");
  await tab.play("h2e2");
  await until("a sound", () => is("hasSounded"));
  await until("the screen's lock", () => is("isAwake"));
  assert.ok(await is("hasAskedToPersist"));

  await tab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await tab.until("the clock to stop", (state) => state.clock === "");
  await until("the lock's end", async () => !(await is("isAwake")));
});

test("the page speaks the player's language, and says why it cannot start", async (t) => {
  const { host, device } = await setUp(t, { ...PHONE, locale: "zh-CN", colorScheme: "dark" });
  host.refuses = (name) => name.includes("index.pck") || name.includes("han.otf");
  const tab = await device.visit();
  await tab.coverSays("应用下载失败");
  await until("the error", () => device.errors.splice(0).some((error) => error.includes("404")));

  host.refuses = (name) => name.includes("han.otf");
  host.bitsPerSecond = 8e6;
  await tab.page.click("#action");
  await tab.coverSays("正在下载应用");
  await tab.photograph("loading");
  await tab.started();
  const state = await tab.state();
  assert.ok(state.buttons.includes("Skip") && !state.hasRareCharacters);
  await tab.choose("New to the game");
  await tab.photograph("chinese-lesson");

  await device.browser.addInitScript(() => delete window.DecompressionStream);
  await tab.page.reload();
  await tab.coverSays("This browser cannot run Xiangqi");
  await tab.photograph("unsupported");
});
