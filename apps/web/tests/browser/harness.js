// Chromium, a static host and a real server, for the tests, the measurements and the screenshots.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { createInterface } from "node:readline";
import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { chromium } from "playwright-core";

export const SITE = process.env.TAMMI_SITE;
export const PHONE = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 }, hasTouch: false, isMobile: false };
/** A loaded machine is slow, and no test depends on how long anything takes. */
const PATIENCE = 120_000;
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

export function launch() {
  const find = () => execFileSync("sh", ["-c", "command -v chromium || command -v google-chrome"], { encoding: "utf8" });
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? find().trim() });
}

/** Serves the site from a subfolder, as GitHub Pages would. `host.rewrite` can make it another version. */
export async function staticHost({ compresses = false } = {}) {
  const [host, packed] = [{ rewrite: (text) => text }, new Map()];
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, host.url).pathname;
    const name = path.replace("/some/folder/", "").replace("app-next-", "app-") || "index.html";
    let body = await readFile(join(SITE, name)).catch(() => null);
    if (!body || !path.startsWith("/some/folder/")) return response.writeHead(404).end();
    if (!name.includes("/")) body = host.rewrite(body.toString());
    if (compresses) {
      if (!packed.has(name)) packed.set(name, gzipSync(body));
      body = packed.get(name);
      response.setHeader("Content-Encoding", "gzip");
    }
    response.writeHead(200, { "Content-Type": TYPES[extname(name)] }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${server.address().port}/some/folder/`;
  host.close = () => server.close().closeAllConnections();
  return host;
}

/** `stop` and `start` take it away and bring it back, with its games, at the same address. */
export async function tammiServer() {
  const home = await mkdtemp(join(tmpdir(), "tammi-web-"));
  const server = { log: "" };
  let child;
  server.start = async () => {
    const address = server.url ? new URL(server.url).host : "127.0.0.1:0";
    const flags = ["--listen", address, "--db", join(home, "server.db"), "--web", SITE];
    child = spawn(process.env.TAMMI_SERVER, flags, { env: { ...process.env, TAMMI_HOME: home } });
    child.stderr.on("data", (text) => {
      server.log += text;
    });
    for await (const line of createInterface(child.stdout)) {
      server.url = `${line.match(/^listening on (\S+)/)[1]}/`;
      return;
    }
    assert.fail(`the server did not start: ${server.log}`);
  };
  server.stop = async () => {
    if (child.kill("SIGKILL")) await once(child, "exit");
  };
  server.close = () => server.stop().then(() => rm(home, { recursive: true }));
  await server.start();
  return server;
}

/** A browser of its own. `faults` gathers its crashes, its breaches of the policy and its requests to other hosts. */
export async function visitor(browser, options = {}) {
  const context = await browser.newContext({ ...PHONE, locale: "en-GB", reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(PATIENCE);
  context.faults = [];
  context.on("weberror", (error) => context.faults.push(error.error().message));
  context.on("console", (message) => {
    if (/panicked|Content Security Policy/.test(message.text())) context.faults.push(message.text());
  });
  context.on("request", (request) => {
    if (!/^(blob:)?http:\/\/127\.0\.0\.1:/.test(request.url())) context.faults.push(request.url());
  });
  context.open = async (url) => {
    const page = await context.newPage();
    await page.goto(url);
    await page.locator("nav").waitFor();
    return page;
  };
  return context;
}

/** The same, for one test, which fails if there were faults. */
export async function visit(t, browser, url, options) {
  const context = await visitor(browser, options);
  t.after(async () => {
    await context.close();
    assert.deepEqual(context.faults, []);
  });
  return url ? context.open(url) : context;
}

export const square = (page, number) => page.locator(`[data-square="${number}"]`);
export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
export const follow = (page, name) => page.getByRole("link", { name, exact: true }).click();
export const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
export const sees = (page, text) => page.getByText(text).first().waitFor();
export const movesShown = (page) => page.locator(".turn .move").allTextContents();
export const hasPlies = (page, count) =>
  page.locator(".turn .move").nth(count - 1).waitFor({ state: "attached" });

/** Plays moves such as `11-15 22x15x8`, each as soon as its piece can move. */
export async function play(page, moves) {
  for (const move of moves.split(" ")) {
    const [from, ...landings] = move.split(/[-x]/);
    await page.locator(`.movable[data-square="${from}"]`).click();
    for (const landing of landings) await square(page, landing).click();
  }
}

/** Makes the first move that the board offers, hop by hop. Tells whether the game was still going. */
export async function playAnyMove(page) {
  await page.locator(".movable, section.ending").first().waitFor();
  return page.evaluate(async () => {
    const find = (selector) => document.querySelector(selector);
    if (find("section.ending")) return false;
    for (let next = find(".movable"); next; next = find(".target")) {
      const drawn = new Promise((done) => new MutationObserver(done).observe(find(".squares"), { attributeFilter: ["class"], subtree: true }));
      next.click();
      await drawn;
    }
    return true;
  });
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  // Colours are judged once nothing is fading in.
  await page.waitForFunction(() => document.getAnimations().every((it) => it.playState !== "running" || it.effect.getTiming().iterations === Infinity));
  const { violations } = await page.evaluate(() => axe.run());
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
  assert.deepEqual(found, [], page.url());
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);
  assert.equal(overflow, 0, `${page.url()} scrolls sideways`);
}

/** The text that runs off the side of the screen, or out of a box that hides it. A line of analysis may end in dots. */
export const textCutOff = (page) =>
  page.evaluate(() => {
    const [cut, width] = [[], document.documentElement.clientWidth];
    const walker = document.createTreeWalker(document.querySelector("dialog[open]") ?? document.body, NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const [node, range] = [walker.currentNode, document.createRange()];
      if (!node.textContent.trim() || node.parentElement.closest(".unseen, .line, legend, svg, textarea")) continue;
      range.selectNode(node);
      const text = range.getBoundingClientRect();
      let isCut = text.left < -1 || text.right > width + 1;
      for (let box = node.parentElement; box; box = box.parentElement) {
        const area = box.getBoundingClientRect();
        const isLimit = getComputedStyle(box).overflowX === "hidden" || box.matches("button, .button, label, nav a, .seat");
        isCut ||= isLimit && (text.right > area.right + 1 || text.left < area.left - 1 || text.bottom > area.bottom + 4);
      }
      if (isCut && text.width > 0) cut.push(node.textContent);
    }
    return cut;
  });

/** Doubles the size of text, as a browser's setting does. */
export async function enlargeText(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
  await page.reload();
}
