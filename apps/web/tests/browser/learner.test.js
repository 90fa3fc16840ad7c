// A beginner on a phone.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { choose, follow, launch, play, press, sees, square, staticHost, visit } from "./harness.js";

const [browser, host] = await Promise.all([launch(), staticHost()]);
after(() => Promise.all([browser.close(), host.close()]));

test("a newcomer gets the first lesson, a warning, hints in steps and a short review", async (t) => {
  const page = await visit(t, browser, host.url);
  await press(page, "I am new to it");
  await sees(page, "Move the man on 11 to 15");
  await page.goto(`${host.url}#/setup/B:W19,21,22,24-32:B1-10,12,15`);
  await press(page, "Play from here");
  await play(page, "15-18");
  await sees(page, "Wait! That loses a piece: 22x15.");
  await press(page, "Take it back");
  for (const words of ["Ask again for more", "Move the piece on", /^Try \d/]) {
    await press(page, "Hint");
    await sees(page, words);
  }
  await play(page, "15-18");
  await press(page, "Play it anyway");
  await page.locator(".movable").first().waitFor();
  await press(page, "Resign");
  await press(page, "Yes, resign");
  await follow(page, "Review the game");
  await sees(page, "That let the other side win a piece");
  assert.equal(await page.getByText("%").count(), 0);
});

test("a backward jump is put down to another game, and a second child starts afresh", async (t) => {
  const page = await visit(t, browser, `${host.url}#/learn/jumps`);
  await play(page, "15x22");
  await press(page, "Next");
  await square(page, 15).click();
  await square(page, 6).click();
  await sees(page, "Men jump backward in another kind of checkers");
  await square(page, 24).click();
  await sees(page, "was behind you");
  await follow(page, "Learn");
  await sees(page, /^1 of \d+ lessons done/);
  await follow(page, "Who is playing?");
  await page.getByLabel("Another player's name").fill("Aino");
  await press(page, "Add");
  await follow(page, "Learn");
  await sees(page, /^0 of \d+ lessons done/);
  await follow(page, "Aino");
  await choose(page, "Player 1");
  await follow(page, "Learn");
  await sees(page, /^1 of \d+ lessons done/);
});
