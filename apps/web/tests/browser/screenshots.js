// Photographs every screen at both sizes, in both themes and languages, and takes the README's picture.

import { join } from "node:path";
import { DESKTOP, launch, PHONE, play, SITE, tammiServer, visitor } from "./harness.js";
import { GAME, tour } from "./screens.js";

const [browser, server] = await Promise.all([launch(), tammiServer()]);
try {
  for (const [size, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
    for (const locale of ["en", "fi"]) {
      const context = await visitor(browser, { ...device, locale });
      const page = await context.open(server.url);
      await tour(page, server.url, async (name) => {
        for (const colorScheme of ["light", "dark"]) {
          await page.emulateMedia({ colorScheme });
          await page.screenshot({ path: join(SITE, `../web-screens/${size}-${locale}-${colorScheme}/${name}.png`), animations: "disabled" });
        }
      });
      await context.close();
    }
  }
  await readmePicture();
} finally {
  await Promise.all([browser.close(), server.close()]);
}

/** A desktop that studies a game, and a phone that plays one. */
async function readmePicture() {
  const shoot = async (page) => `data:image/png;base64,${(await page.screenshot({ animations: "disabled" })).toString("base64")}`;
  const desktop = await (await visitor(browser, { ...DESKTOP, viewport: { width: 1100, height: 760 } })).open(`${server.url}#/open`);
  await desktop.locator("textarea").fill(GAME);
  await desktop.locator(".primary").click();
  await desktop.locator(".turn .move").last().click();
  await desktop.getByText(/Depth [2-9]\d/).waitFor();
  const phone = await (await visitor(browser, { colorScheme: "dark", viewport: { width: 360, height: 760 } })).open(server.url);
  await play(phone, "11-15");
  await phone.locator(".movable").last().click();
  const page = await browser.newPage({ viewport: { width: 1500, height: 764 } });
  await page.setContent(`<body style="margin: 0; display: flex; justify-content: space-between">
    <style>img { border: 2px solid #8886; border-radius: 20px }</style>
    <img src="${await shoot(desktop)}"><img src="${await shoot(phone)}">`);
  await page.screenshot({ path: "../../docs/images/web.png", omitBackground: true });
}
