// The app's main jobs, by touch on a phone and by mouse on a desktop.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { DESKTOP, PHONE, setUp } from "./support/device.js";
import { BOOK, file, MATE } from "./support/samples.js";

for (const [name, kind] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  test(`a ${name} has a lesson, a whole game, its review and an import`, async (t) => {
    const { host, device } = await setUp(t, kind);
    const tab = await device.open();
    await tab.photograph(`${name}-welcome`);

    await tab.choose("New to the game > Continue");
    await tab.play("h2e2");
    await tab.photograph(`${name}-lesson`);
    await tab.choose("Continue > Back");
    const { buttons } = await tab.until("Home", (state) => state.screen === "HomeScreen");
    assert.ok(buttons.includes("By link") && !buttons.includes("Two devices"), String(buttons));
    await tab.photograph(`${name}-home`);

    await tab.choose("Play");
    await tab.play("h2e2");
    await tab.until("the computer's answer", (state) => state.moves.split(" ").length === 2);
    await tab.photograph(`${name}-game`);

    await tab.choose("Back > Two players");
    if ((await tab.state()).buttons.includes("Give it up")) {
      await tab.choose("Give it up");
    }
    await tab.play(MATE);
    await tab.until("the mate", (state) => state.result === "red-wins");
    await tab.choose("More > Review");
    await tab.until("the review", (state) => state.buttons.includes("Retry"));
    await tab.photograph(`${name}-review`);

    await tab.choose("Back");
    await tab.page.goBack();
    await tab.choose("Library > Add games");
    await tab.pick("Open a record", file("club.pgn", BOOK));
    await tab.until("the import", (state) => state.toast.includes("2 games added"));
    await tab.until("the rest of the font", (state) => state.hasRareCharacters);
    await tab.photograph(`${name}-library`);

    await tab.choose("Close > Home > Settings");
    assert.ok(!(await tab.state()).buttons.includes("Outside engine"));
    const elsewhere = device.requests.filter(
      (to) => !to.startsWith("blob:") && !to.startsWith(host.address),
    );
    assert.deepEqual(elsewhere, []);
  });
}

test("a second player has a lesson read out and an ending, and is there after a reload", async (t) => {
  const { device } = await setUp(t, PHONE);
  // This machine has no voice, so the browser's list and its speaker are stand-ins.
  await device.browser.addInitScript(() => {
    speechSynthesis.getVoices = () => [
      { voiceURI: "server", lang: "en-GB", localService: false },
      { voiceURI: "device", lang: "en-US", localService: true },
    ];
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
    speechSynthesis.speak = ({ voice, text }) => (window.spoken = `${voice.voiceURI}: ${text}`);
  });
  const tab = await device.openHome();
  await tab.choose("Who is playing? > Add a player > Name");
  await tab.page.keyboard.type("Mei");
  await tab.until("the name", (state) => state.field === "Mei");
  await tab.choose("Done > New to the game > Read out");
  assert.match(await tab.page.evaluate(() => window.spoken), /^device: \w+/);

  await tab.choose("Back > Learn > Endgames");
  await tab.until("the ending", (state) => state.text.includes("Play and win"));
  assert.ok((await tab.state()).boardWidth > 300);
  await tab.reload();
  await tab.until("Mei's Home", (state) => state.text.includes("Hello, Mei"));
});

test("a picture is picked on a phone, and pasted on a desktop", async (t) => {
  const path = fileURLToPath(new URL("../../rust/vision/tests/pictures/game.jpg", import.meta.url));
  const isRead = (state) =>
    state.fen.startsWith("r1bakabr1/9/1cn3nc1/p1p1p1p1p/9/2P6/P3P1P1P/1C2C1N2");
  const { host, device } = await setUp(t, PHONE);
  const phone = await device.openHome();
  await phone.choose("Study");
  await phone.pick("Read a picture", path);
  await phone.until("the position", isRead);
  await phone.photograph("picture");

  const desktop = await (await setUp(t, DESKTOP, host)).device.openHome();
  // The system's clipboard cannot be given a file from here, so the browser's event is made up.
  await desktop.page.evaluate(
    (bytes) => {
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([new Uint8Array(bytes)], "image.jpg"));
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    },
    [...readFileSync(path)],
  );
  await desktop.until("the position", isRead);
});
