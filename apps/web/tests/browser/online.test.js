// The site as tammi-server serves it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";
import {
  assertAccessible, choose, DESKTOP, enlargeText, follow, hasPlies, launch, movesShown, PHONE, play, playAnyMove, press, sees, tammiServer,
  textCutOff, visit,
} from "./harness.js";
import { tour } from "./screens.js";

const [browser, server] = await Promise.all([launch(), tammiServer()]);
after(() => Promise.all([browser.close(), server.close()]));

async function invite(t, ...choices) {
  const host = await visit(t, browser, server.url);
  await follow(host, "Online");
  await host.getByLabel("Your name").fill("<b>Host</b>");
  for (const choice of choices) await choose(host, choice);
  await press(host, "Invite a friend");
  await host.getByRole("img", { name: "QR code" }).waitFor();
  return [host, await host.getByLabel("Invite", { exact: true }).inputValue()];
}

test("two browsers play a whole game by invitation before a spectator, and then a rematch", async (t) => {
  const [host, link] = await invite(t, "30+20");
  const preview = await visit(t, browser, link);
  await sees(preview, "You are invited");
  const guest = await visit(t, browser, link, DESKTOP);
  await press(guest, "Join");
  await sees(guest, "<b>Host</b>");
  await assertAccessible(guest);
  const [game, secret] = link.split("#");
  assert.ok(!guest.url().includes(secret));

  let plies = 0;
  while (await playAnyMove([host, guest][plies % 2])) await hasPlies([host, guest][++plies % 2], plies);
  const state = await (await fetch(game.replace("/games/", "/api/v1/games/"))).json();
  assert.equal(state.status, "finished");
  for (const page of [host, guest, preview]) {
    await page.locator("section.ending").waitFor();
    assert.equal((await movesShown(page)).length, state.moves.length);
  }
  assert.ok(!server.log.includes(secret));

  await press(host, "Rematch");
  await sees(guest, "offers a rematch");
  await press(guest, "Rematch");
  await play(guest, "11-15");
  await play(host, "23-19");
  await press(host, "Offer a draw");
  await press(guest, "Accept");
  await host.getByRole("heading", { name: "Draw", exact: true }).waitFor();
  await follow(host, "Games");
  await host.locator(".rows li").nth(1).waitFor();
});

test("a friend in the terminal takes the browser's invitation", async (t) => {
  const [host, link] = await invite(t);
  const env = { ...process.env, TAMMI_HOME: await mkdtemp(join(tmpdir(), "tammi-")) };
  const client = spawn(join(dirname(process.env.TAMMI_SERVER), "tammi-client"), ["join", link, "--name", "Guest"], { env, stdio: ["pipe", "ignore", "inherit"] });
  t.after(() => {
    client.kill();
    return rm(env.TAMMI_HOME, { recursive: true, maxRetries: 5 });
  });
  await sees(host, "Guest");
  await play(host, "11-15");
  client.stdin.write("23-19\n");
  await hasPlies(host, 2);
  await play(host, "8-11");
  client.stdin.write("resign\n");
  await host.locator("section.ending").waitFor();
});

test("a player catches up after a reload, and a move made while the server was away arrives", async (t) => {
  const [host, link] = await invite(t);
  const guest = await visit(t, browser, link);
  await press(guest, "Join");
  await play(host, "11-15");
  await guest.reload();
  await hasPlies(guest, 1);
  await server.stop();
  await sees(guest, "The connection is down");
  await play(guest, "23-19");
  await server.start();
  await play(host, "8-11");
  await hasPlies(guest, 3);
  await press(guest, "Resign");
  await press(guest, "Yes, resign");
  await sees(host, "You win!");
});

test("a game for anyone is found in the lobby and joined", async (t) => {
  const [host, guest] = await Promise.all([0, 1].map(() => visit(t, browser, `${server.url}#/online`)));
  await host.getByLabel("Your name").fill("Lobbyist");
  await choose(host, "Anyone");
  await host.locator(".primary").click();
  await guest.getByRole("link", { name: /Lobbyist/ }).click();
  await press(guest, "Join");
  await play(host, "11-15");
  await play(guest, "23-19");
  await hasPlies(host, 2);
});

test("an invitation that is called off lets nobody in", async (t) => {
  const [host, link] = await invite(t);
  await press(host, "Call the game off");
  await sees(host, "abandoned");
  await sees(await visit(t, browser, link), "abandoned");
});

for (const [name, options] of Object.entries({
  "a phone, light, in Finnish": { ...PHONE, locale: "fi" },
  "a desktop, dark, in English": { ...DESKTOP, colorScheme: "dark" },
})) {
  test(`every screen is accessible on ${name}`, async (t) => {
    const page = await visit(t, browser, server.url, options);
    await tour(page, server.url, () => assertAccessible(page));
  });
}

for (const locale of ["fi", "en-GB"]) {
  test(`nothing is cut off on a phone with text at 200%, in ${locale}`, async (t) => {
    const page = await visit(t, browser, server.url, { locale });
    await enlargeText(page);
    await tour(page, server.url, async (name) => assert.deepEqual(await textCutOff(page), [], name));
  });
}
