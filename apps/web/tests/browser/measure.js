// Measures the optimised site against its targets. The timings need a quiet machine, and the memory needs Linux.

import { execFileSync } from "node:child_process";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { choose, hasPlies, launch, playAnyMove, press, SITE, square, staticHost, visitor } from "./harness.js";

const RUNS = 5;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const report = (what, figure, target) => console.log(`${what.padEnd(44)} ${figure.padEnd(44)} target: ${target}`);

async function size() {
  const names = (await readdir(SITE, { recursive: true })).filter((name) => /\.(wasm|js|css|html)$/.test(name));
  const sizes = await Promise.all(names.map(async (name) => gzipSync(await readFile(join(SITE, name))).length));
  report("Code, gzipped", `${Math.round(sizes.reduce((a, b) => a + b) / 1000)} kB`, "under 1500 kB");
}

/** A phone's first visit, with its processor slowed fourfold. */
async function slowPhone(browser) {
  const page = await (await visitor(browser, { reducedMotion: "no-preference" })).newPage();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return [page, devtools];
}

async function start(browser, host) {
  const times = [];
  // The first run has the host compress its files.
  for (let run = 0; run <= RUNS; run++) {
    const [page, devtools] = await slowPhone(browser);
    await devtools.send("Network.enable");
    const line = { offline: false, latency: 40, downloadThroughput: 10e6 / 8, uploadThroughput: 10e6 / 8 };
    await devtools.send("Network.emulateNetworkConditions", line);
    await page.addInitScript(() => {
      window.ready = new Promise((done) => {
        const look = () => (document.querySelector(".movable") ? setTimeout(() => done(performance.now())) : requestAnimationFrame(look));
        look();
      });
    });
    await page.goto(host.url);
    times.push(await page.evaluate(() => window.ready));
    await page.context().close();
  }
  report("A playable board, 10 Mbit/s, slowed fourfold", `${median(times.slice(1)).toFixed(0)} ms (median of ${RUNS})`, "2000 ms");
}

/** Picks pieces up and puts them down on the analysis board, while the engine searches. */
async function taps(browser, host) {
  const page = await (await visitor(browser, { reducedMotion: "no-preference" })).open(`${host.url}#/study`);
  await page.locator(".line").first().waitFor();
  await page.evaluate(() => {
    window.times = [];
    const painted = ({ timeStamp }) => requestAnimationFrame(() => setTimeout(() => window.times.push(performance.now() - timeStamp)));
    addEventListener("pointerdown", painted);
  });
  for (let tap = 0; tap < 20; tap++) {
    await square(page, 9 + (tap % 4)).tap();
    await page.waitForTimeout(200);
  }
  const times = await page.evaluate(() => window.times);
  await page.context().close();
  report("A tap to its paint, while the engine thinks", `${median(times).toFixed(0)} ms (median of 20), ${Math.max(...times).toFixed(0)} at worst`, "50 ms");
}

async function bench(browser, host) {
  const page = await (await visitor(browser)).open(host.url);
  const [nodes, seconds] = await page.evaluate(async () => {
    const app = document.querySelector("script").src;
    const worker = new Worker(new URL("worker.js", app), { type: "module" });
    worker.postMessage(await WebAssembly.compileStreaming(fetch(new URL("tammi_bg.wasm", app))));
    worker.postMessage('"Bench"');
    return JSON.parse((await new Promise((done) => worker.addEventListener("message", done))).data).Bench;
  });
  await page.context().close();
  const [nativeNodes, nativeSpeed] = execFileSync(process.env.TAMMI, ["bench"], { encoding: "utf8" }).match(/\d+/g).map(Number);
  report("bench, nodes", `${nodes}, and ${nativeNodes} natively`, "the same");
  const speed = nodes / seconds;
  report("bench, nodes a second", `${(speed / 1e6).toFixed(2)} M, ${(speed / nativeSpeed).toFixed(2)} of ${(nativeSpeed / 1e6).toFixed(2)} M natively`, "a third");
  if (nodes !== nativeNodes) process.exitCode = 1;
}

/** The most that the tab's process, which holds the worker too, has to itself in a timed game at full strength. */
async function memory(host) {
  const browser = await launch();
  const page = await (await visitor(browser)).open(host.url);
  await press(page, "New game");
  for (const choice of ["10", "3+2"]) await choose(page, choice);
  await press(page, "Start");
  await page.locator(".clock").first().waitFor();
  const devtools = await browser.newBrowserCDPSession();
  let most = 0;
  for (let turn = 1; turn <= 8 && (await playAnyMove(page)); turn++) {
    await hasPlies(page, 2 * turn);
    for (const { id, type } of (await devtools.send("SystemInfo.getProcessInfo")).processInfo) {
      const status = type === "renderer" ? await readFile(`/proc/${id}/status`, "utf8") : "RssAnon: 0";
      most = Math.max(most, Number(status.match(/RssAnon:\s*(\d+)/)[1]) * 1024);
    }
  }
  await browser.close();
  report("Memory, at level 10 with a clock", `${Math.round(most / 1e6)} MB`, "under 150 MB");
}

const [browser, host] = await Promise.all([launch(), staticHost({ compresses: true })]);
try {
  console.log(`Chromium ${browser.version()}`);
  await size();
  for (const measure of [start, taps, bench]) await measure(browser, host);
  await memory(host);
} finally {
  await Promise.all([browser.close(), host.close()]);
}
