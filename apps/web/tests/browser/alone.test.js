// The site on a static host, in a subfolder, with no server.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import {
  choose, DESKTOP, follow, hasPlies, launch, movesShown, play, playAnyMove, press, sees, square, staticHost, visit,
} from "./harness.js";
import { GAME } from "./screens.js";

const [browser, host] = await Promise.all([launch(), staticHost()]);
after(() => Promise.all([browser.close(), host.close()]));

async function begin(page, ...choices) {
  const before = page.url();
  await press(page, "New game");
  for (const choice of choices) await choose(page, choice);
  await press(page, "Start");
  await page.waitForURL((url) => url.href !== before);
  await page.locator("dialog").waitFor({ state: "detached" });
}

async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFile(await file.path(), "utf8");
}

const isKeptOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("after one visit a whole game is played against the engine offline, reviewed, and kept", async (t) => {
  const own = await staticHost();
  const page = await visit(t, browser, own.url);
  await isKeptOffline(page);
  own.close();
  await page.context().setOffline(true);
  await page.reload();
  await begin(page, "9");
  while (await playAnyMove(page));
  await sees(page, "Tammi wins");
  const moves = await movesShown(page);

  await follow(page, "Review the game");
  await page.getByRole("img", { name: "Evaluation graph" }).waitFor();
  await press(page, "Try again");
  await sees(page, "Find something better");
  await follow(page, "Games");
  const pdn = await download(page, "Download all");
  assert.match(pdn, /\[Result "0-1"\]/);
  assert.equal(pdn.replace(/\[.*\]|0-1\s*$/g, "").match(/\d+([-x]\d+)+/g).length, moves.length);
});

test("moves are tapped, dragged and keyed, and a jump that is due is shown and explained", async (t) => {
  const page = await visit(t, browser, host.url, { ...DESKTOP, hasTouch: true, reducedMotion: "no-preference" });
  await begin(page, "Two players");
  await square(page, 11).tap();
  await square(page, 15).tap();
  await square(page, 22).dragTo(square(page, 18));
  await square(page, 9).click();
  await sees(page, "compulsory: 15x22");
  assert.equal(await page.locator(".urged").getAttribute("data-square"), "15");
  await page.evaluate(() => {
    const animate = Element.prototype.animate;
    window.animated = new Set();
    Element.prototype.animate = function (...how) {
      window.animated.add(this.dataset.on);
      return animate.apply(this, how);
    };
  });
  await square(page, 15).focus();
  for (const key of ["Shift", "Enter", "ArrowUp", "ArrowUp", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await hasPlies(page, 3);
  assert.deepEqual(await movesShown(page), ["11-15", "22-18", "15x22"]);
  await page.waitForFunction(() => window.animated.size > 0);
  assert.deepEqual(await page.evaluate(() => [...window.animated]), ["22", "18"]);
  await press(page, "Draw");
  await press(page, "Accept");
  await page.getByRole("heading", { name: "Draw" }).waitFor();
});

test("full strength opens from a ballot, hints, and has its move taken back", async (t) => {
  const page = await visit(t, browser, host.url);
  await begin(page, "10", "White", "3 moves");
  await press(page, "Hint");
  const [hint] = (await page.getByText(/^Try \d/).textContent()).match(/\d+([-x]\d+)+/);
  await play(page, hint);
  await hasPlies(page, 5);
  await press(page, "Undo");
  await page.locator(".turn .move").nth(3).waitFor({ state: "detached" });
  assert.equal((await movesShown(page)).length, 3);
});

test("a game is lost on time", async (t) => {
  const context = await visit(t, browser);
  await context.clock.install();
  const page = await context.open(host.url);
  await begin(page, "Two players", "3+2");
  await play(page, "11-15 23-19");
  await context.clock.fastForward("03:10");
  await page.getByRole("heading", { name: "White wins" }).waitFor();
});

test("a game survives a reload, a closed tab, a second tab and an update", async (t) => {
  const own = await staticHost();
  t.after(own.close);
  const first = await visit(t, browser, own.url);
  await begin(first, "Two players");
  await play(first, "11-15");
  await first.reload();
  await play(first, "23-19");
  const second = await first.context().open(own.url);
  await play(second, "8-11");
  await play(first, "22-17");
  await isKeptOffline(first);
  await Promise.all([first.close(), hasPlies(second, 4)]);

  own.rewrite = (text) => text.replaceAll("app-", "app-next-");
  await second.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await Promise.all([second.waitForEvent("load"), press(second, "Update")]);
  await hasPlies(second, 4);
  assert.match(await second.locator("script").getAttribute("src"), /^app-next-/);
  assert.deepEqual(await movesShown(second), ["11-15", "23-19", "8-11", "22-17"]);
});

for (const [trouble, cause] of Object.entries({
  denied: () => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("denied") }),
  full: () => {
    for (let size = 1 << 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(size, "x".repeat(size));
      } catch {}
    }
  },
})) {
  test(`with storage ${trouble} the page says so and plays on`, async (t) => {
    const context = await visit(t, browser);
    await context.addInitScript(cause);
    const page = await context.open(host.url);
    await play(page, "11-15");
    await sees(page, "storage is full or turned off");
    await hasPlies(page, 2);
    await follow(page, "Games");
    assert.match(await download(page, "Download all"), /1\. 11-15/);
  });
}

test("a bad paste says what and where and stays in the field, and a good one is studied and shared", async (t) => {
  const page = await visit(t, browser, `${host.url}#/open`);
  const bad = GAME.replace("9-14", "9-15");
  await page.getByRole("textbox").fill(bad);
  await press(page, "Open");
  assert.match(await page.getByRole("alert").textContent(), /line 3, column 75/i);
  assert.equal(await page.getByRole("textbox").inputValue(), bad);

  await page.getByRole("button", { name: /^Mend ply 17: 9-14/ }).click();
  await hasPlies(page, 23);
  await page.goBack();
  assert.equal(await page.getByRole("textbox").inputValue(), bad);

  await page.locator("[type=file]").setInputFiles({ name: "game.pdn", mimeType: "text/plain", buffer: Buffer.from(GAME) });
  await page.locator(".line").nth(2).waitFor();
  await play(page, "9-13");
  await choose(page, "Notes");
  const note = "<img src=x> Hyvä siirto";
  await page.getByLabel("Comment on this move").pressSequentially(note);
  await press(page, "Share");
  const friend = await visit(t, browser, await page.getByLabel("Link to the game", { exact: true }).inputValue());
  await sees(friend, note);
  assert.deepEqual(await friend.locator(".variation .move:first-child").allTextContents(), ["1. 9-13", "6… 21-17"]);
});

test("a position is set up, refused while it is impossible, and played to a crowning", async (t) => {
  const page = await visit(t, browser, `${host.url}#/setup/B:W12:B`);
  await square(page, 30).click();
  assert.match(await page.getByRole("alert").textContent(), /30/);
  for (const number of [30, 26]) await square(page, number).click();
  await press(page, "Play from here");
  await play(page, "26-31");
  await page.getByRole("button", { name: /^Square 31, Red king/ }).waitFor();
});

test("a finished lesson and a missed puzzle are remembered, and move to another device", async (t) => {
  const page = await visit(t, browser, `${host.url}#/learn/steps`);
  for (const move of ["10-14", "15-19"]) {
    await play(page, move);
    await press(page, "Next");
  }
  await page.goto(`${host.url}#/puzzles`);
  await press(page, "Hint");
  await sees(page, /^Try \d/);
  await page.reload();
  await follow(page, "Games");
  const progress = JSON.parse(await download(page, "Download progress"));
  assert.deepEqual([progress.lessons, progress.rated_puzzles], [["steps"], 1]);

  const other = await visit(t, browser, `${host.url}#/games`);
  const restore = (text) => other.getByLabel("Restore from a file").setInputFiles({ name: "mine.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await restore("1. 11-15");
  await sees(other, /mine\.json/);
  await restore(`\ufeff${JSON.stringify(progress, null, 1).replaceAll("\n", "\r\n")}`);
  await press(other, "Replace");
  await other.locator("dialog").waitFor({ state: "detached" });
  assert.deepEqual(JSON.parse(await download(other, "Download progress")), progress);
});

test("a problem is solved, and the start shows the book's moves", async (t) => {
  const page = await visit(t, browser, host.url);
  await follow(page, "Analyse");
  await page.locator(".book button").first().waitFor();
  await page.goto(`${host.url}#/position/W:W27:B15`);
  await press(page, "Solve");
  await sees(page, "The key is 27-23. There is no second solution.");
  const [card, board] = await Promise.all([".solution", ".stage"].map((it) => page.locator(it).boundingBox()));
  assert.ok(card.y >= board.y + board.height - 1, "the card is under the board, not behind it");
  await press(page, "Add the line");
  await hasPlies(page, 3);
});

test("a chosen ballot begins a tournament match, and its line is added to the repertoire and drilled", async (t) => {
  const page = await visit(t, browser, `${host.url}#/ballots`);
  await page.getByRole("textbox").fill("skull cracker");
  await page.getByRole("button", { name: /Skull-Cracker/ }).click();
  await press(page, "Play it…");
  for (const choice of ["White", "30/60"]) await choose(page, choice);
  await page.getByRole("group", { name: "Games in the match" }).getByRole("radio", { name: "2", exact: true }).check();
  await page.getByRole("switch").check();
  await press(page, "Start");
  await sees(page, "Game 1 of 2");
  assert.deepEqual(await movesShown(page), ["10-15", "22-17", "15-19"]);
  assert.ok(await page.getByRole("button", { name: "Hint" }).isDisabled());
  await press(page, "Resign");
  await page.locator("dialog .primary").click();
  await press(page, "Next game");
  await sees(page, "Game 2 of 2. Your score in the match: 0 won, 0 drawn, 1 lost");

  await page.goto(`${host.url}#/ballots`);
  await choose(page, "My worst first");
  await page.locator(".rows .row").first().click();
  await press(page, "Study it");
  await play(page, "24x15");
  await press(page, "Add to a repertoire");
  await press(page, "White");
  await sees(page, "now in your repertoire for White");
  await page.goto(`${host.url}#/drill/white`);
  await play(page, "23x16");
  await sees(page, "23x16 is not in your repertoire. Play 24x15.");
  await play(page, "24x15");
  await press(page, "Next line");
  await play(page, "24x15");
  await sees(page, "Right: 1. Missed: 1.");
  await follow(page, "Done");
  await page.reload();
  await sees(page, /Moves to know: 1\. Due: .\. New: 0/);
});
