// Measures the site in Chromium. Its argument is what the native `xiangqi bench` printed just now.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync } from "node:fs";

import { Device, PHONE, until } from "./support/device.js";
import { BUILT_VERSION, Host } from "./support/host.js";
import { file, manyGames } from "./support/samples.js";

const SITE = new URL("../../dist/web/", import.meta.url);
const IMPORTED_GAMES = 20_000;
const megabytes = (bytes) => `${(bytes / 1e6).toFixed(1)} MB`;

/** The seconds from asking for the page until a move has been made. `prepare` leads to a board. */
async function timeFirstMove(device, prepare, move) {
  const began = performance.now();
  const tab = await device.open();
  const started = performance.now();
  await prepare(tab);
  await tab.play(move);
  await tab.until("the move", (state) => state.moves.includes(move));
  const [start, moved] = [started, performance.now()].map((time) =>
    ((time - began) / 1000).toFixed(1),
  );
  return { tab, report: `the app in ${start} s, a move in ${moved} s` };
}

/** The memory of the page's own process, with its threads and compiled code. */
async function residentBytes(device) {
  const session = await device.browser.browser().newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  const peaks = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]));
  return Math.max(...peaks) * 1024;
}

/** The longest that the page's thread is busy at a stretch during `work`, in milliseconds. */
async function longestTask(tab, work) {
  await tab.page.evaluate(() => {
    window.longest = 0;
    const note = ({ duration }) => (window.longest = Math.max(window.longest, duration));
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({
      type: "longtask",
    });
  });
  await work();
  const longest = await tab.page.evaluate(() => window.longest);
  return longest ? `${Math.round(longest)} ms` : "under 50 ms";
}

const sizes = readdirSync(SITE, { recursive: true }).map((name) => [
  name,
  statSync(new URL(name, SITE)),
]);
const total = sizes.reduce((sum, [, entry]) => sum + (entry.isFile() ? entry.size : 0), 0);
const late = statSync(new URL(`${BUILT_VERSION}/han.otf.gzip`, SITE)).size;
console.log(
  `Site: ${megabytes(total)}, of which ${megabytes(total - late)} before the first screen`,
);

const host = await Host.start();
const device = await Device.start(PHONE, host);
host.bitsPerSecond = 20e6;
const cold = await timeFirstMove(device, (tab) => tab.choose("Skip > Two players"), "h2e2");
console.log(`First visit at 20 Mbit/s: ${cold.report}`);
await cold.tab.keeps(BUILT_VERSION);
await device.restart();
const { tab, report } = await timeFirstMove(device, () => {}, "h9g7");
console.log(`Cached, in a new browser: ${report}`);
console.log(`Peak memory in a game: ${megabytes(await residentBytes(device))}`);

let line;
const inSearch = await longestTask(tab, async () => {
  await tab.ask("bench");
  line = await until("the benchmark", () => tab.page.evaluate(() => window.benchLine));
});
const [[nodes, , speed], [nativeNodes, , nativeSpeed]] = [line, process.argv[2]].map((it) =>
  it.split(" "),
);
console.log(`Engine: ${line}, ${Math.round((100 * speed) / nativeSpeed)}% of ${process.argv[2]}`);
console.log(`Longest task during that search: ${inSearch}`);

await tab.choose("Back > Library > Add games");
const games = file("many.pgn", manyGames(IMPORTED_GAMES, 1500));
const inImport = await longestTask(tab, async () => {
  await tab.pick("Open a record", games);
  await tab.until("the import", (state) => state.games === IMPORTED_GAMES);
});
console.log(
  `Importing ${IMPORTED_GAMES} games in ${megabytes(games.buffer.length)}: longest task ${inImport}`,
);
console.log(`Peak memory after that: ${megabytes(await residentBytes(device))}`);

await device.stop();
host.stop();
assert.equal(nodes, nativeNodes, "the two engines searched different trees");
assert.deepEqual(device.errors, []);
