// Measures the site in Chromium. Its argument is what the native `xiangqi bench` printed just now.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { Device, PHONE, until } from "./support/device.js";
import { BUILT_VERSION, Host } from "./support/host.js";
import { manyGames } from "./support/samples.js";

const SITE = new URL("../../dist/web/", import.meta.url);
const IMPORTED_GAMES = 10_000;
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

/**
 * Follows the memory of the page's process, with its threads and compiled code but without the
 * browser's own program. The function that it gives says what the most was since the last call.
 */
async function followMemory(device) {
  const session = await device.browser.browser().newBrowserCDPSession();
  let peak = 0;
  const look = async () => {
    const { processInfo } = await session.send("SystemInfo.getProcessInfo");
    for (const { id } of processInfo.filter(({ type }) => type === "renderer")) {
      const status = readFileSync(`/proc/${id}/status`, "utf8");
      const kinds = [...status.matchAll(/Rss(?:Anon|Shmem):\s*(\d+)/g)];
      peak = Math.max(
        peak,
        kinds.reduce((sum, [, size]) => sum + size * 1024, 0),
      );
    }
  };
  // A process may end while it is looked at.
  setInterval(() => look().catch(() => undefined), 100).unref();
  return () => {
    const most = peak;
    peak = 0;
    return megabytes(most);
  };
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
const peakMemory = await followMemory(device);
const { tab, report } = await timeFirstMove(device, () => {}, "h9g7");
console.log(`Cached, in a new browser: ${report}`);
console.log(`Peak memory in a game: ${peakMemory()}`);

async function search() {
  await tab.page.evaluate(() => delete window.benchLine);
  await tab.ask("bench");
  const line = await until("the benchmark", () => tab.page.evaluate(() => window.benchLine));
  return readBench(line);
}

function readBench(line) {
  const [nodes, , speed] = line.split(" ").map(Number);
  return { nodes, speed };
}

const searches = [];
const inSearch = await longestTask(tab, async () => searches.push(await search()));
console.log(`In a search: longest task ${inSearch}, peak memory ${peakMemory()}`);
// A browser optimises code only once it has run, and the benchmark takes under a second.
while (searches.length < 6) {
  searches.push(await search());
}
const native = readBench(process.argv[2]);
const [first, ...later] = searches.map(({ speed }) => Math.round((100 * speed) / native.speed));
const median = later.sort((one, other) => one - other)[2];
console.log(`Engine: ${first}% of ${process.argv[2]} at first, and then a median of ${median}%`);
peakMemory();

await tab.choose("Back > Library > Add games");
const games = join(device.folder, "many.pgn");
writeFileSync(games, manyGames(IMPORTED_GAMES, 1500));
const inImport = await longestTask(tab, async () => {
  await tab.pick("Open a record", games);
  await tab.until("the import", (state) => state.games === IMPORTED_GAMES);
});
console.log(
  `Importing ${IMPORTED_GAMES} games in ${megabytes(statSync(games).size)}: longest task ${inImport}`,
);
console.log(`Peak memory in that import: ${peakMemory()}`);

await device.stop();
host.stop();
assert.equal(searches[0].nodes, native.nodes, "the two engines searched different trees");
assert.deepEqual(device.errors, []);
