// Every screen and how to reach it, in any language. The accessibility test and the screenshots both take this tour.

import { hasPlies, play, square } from "./harness.js";

export const GAME = `[Event "Club evening"] [Black "Player A"] [White "Player B"] [Result "1-0"]
1. 11-15 22-18 2. 15x22 25x18 3. 8-11 29-25 4. 4-8 25-22 5. 12-16 24-20 6. 10-15 27-24 {It looks natural, and it walks into a shot.}
(6... 21-17 7. 7-10 17-13 8. 8-12 28-24) 7. 15-19 24x15 8. 16-19 23x16 9. 9-14 18x9 10. 11x18x25 28-24 11. 5x14 24-19 12. 25-29 1-0`;

/** Calls `look(name)` at each screen. The page is at `url`, which a server has to serve. */
export async function tour(page, url, look) {
  const go = (route) => page.goto(`${url}#/${route}`);
  const click = (selector) => page.locator(selector).first().click();
  const tool = (icon) => click(`.tool:has([href="#i-${icon}"])`);
  const at = async (name, selector) => {
    await page.locator(selector).first().waitFor();
    await look(name);
  };
  await at("first-visit", ".movable");
  await tool("new");
  await page.locator("dialog fieldset").nth(4).locator("input").nth(3).check();
  await at("new-game", "dialog");
  await click("dialog .primary");
  await page.locator(".clock").first().waitFor();
  await play(page, "11-15");
  await hasPlies(page, 2);
  await click(".movable");
  await at("playing", ".target");
  await tool("share");
  await at("share", "dialog");
  await page.keyboard.press("Escape");
  await tool("resign");
  await click("dialog .primary");
  await at("ending", "section.ending");

  await go("open");
  await page.locator("textarea").fill(GAME.replace("9-14", "9-15"));
  await click(".primary");
  await at("bad-paste", ".problem");
  await page.locator("textarea").fill(GAME);
  await click(".code .primary");
  await page.locator(".turn .move").nth(11).click();
  await at("analysis", ".line");
  await page.locator(".tabs input").nth(1).check();
  await at("notes", ".glyph");
  await page.locator(".tabs input").nth(2).check();
  await click(".panel .primary");
  await at("review", ".graph");
  await tool("edit");
  await at("set-up", ".exercise");

  await go("ballots");
  await at("ballots", ".rows .row");
  await click(".rows .row");
  await at("ballot", ".plate");
  await go("repertoire");
  await page.locator("input[type=file]").first().setInputFiles({ name: "lines.pdn", mimeType: "text/plain", buffer: Buffer.from(GAME) });
  await at("repertoire", "details");
  await go("drill/black");
  await play(page, "9-13");
  await at("drill", ".urgent");

  await go("learn/must");
  await square(page, 1).click();
  await at("lesson", ".urgent");
  await go("learn/shot");
  await at("slide", ".arrows.theirs");
  await go("players");
  await at("players", ".naming");
  await go("puzzles");
  await at("puzzle", ".movable");
  for (const name of ["learn", "games", "settings", "online"]) {
    await go(name);
    await at(name, `nav [aria-current][href="#/${name}"]`);
  }
  await click(".primary");
  await at("invitation", ".qr");
}
