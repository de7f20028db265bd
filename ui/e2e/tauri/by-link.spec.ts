// A game by link between the app's window and the web app in a browser.

import { chromium } from "@playwright/test";
import { lightChromiumOptions } from "../../tools/chromium.ts";
import { expectBoard, lendShareSheet, linkIn, playTurn, send, turned } from "../support/friend.ts";
import { unpainted } from "../support/paint.ts";
import { control, position, press } from "../support/player.ts";
import { Site } from "../support/site.ts";
import { storeDocuments } from "../support/storage.ts";
import { unhurried } from "../support/unhurried.ts";
import { expect, saveWith, test } from "./support/fixtures.ts";

const fragmentOf = (message: string) => new URL(linkIn(message)).hash;

test("the window and a browser play a whole game by link @soak", async ({ installed, desktop }) => {
  const site = await Site.start();
  const browser = await chromium.launch(lightChromiumOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
    for (const script of [unhurried, unpainted, lendShareSheet]) await page.addInitScript(script);
    await page.goto(site.blankUrl);
    await storeDocuments(page, { save: JSON.stringify(saveWith()) });
    await page.goto(site.url);
    await press(page, "chip", "mode-byLink");
    await control(page, "your-name").fill("Ada");
    await press(page, "variant-quick", "start-link-game");
    await expectBoard(page, "3,3,3,3:0/3,3,3,3:0/b");
    const sendFromBrowser = async () => {
      await playTurn(page);
      return `mancala://open${fragmentOf(await send(page))}`;
    };

    const app = await installed.launch();
    await installed.launchAgain([await sendFromBrowser()]);
    await app.driver.type(await app.find("[data-action=your-name]"), "Bo");
    await app.choose("join");
    const clipboard = () => desktop.run("xclip", "-out", "-selection", "clipboard").catch(() => "");
    for (;;) {
      const arrived = turned(await position(page));
      await expect.poll(async () => (await app.board()).position).toBe(arrived);
      let board = await app.settled();
      if (board.over) break;
      while (board.position.endsWith("b")) board = await app.sow(board.sowable[0]);
      const { toSend } = (await app.view()).byLink;
      await app.choose("send");
      await expect.poll(clipboard).toContain(toSend);

      await page.goto(site.url + fragmentOf((await clipboard()).trim()));
      await expectBoard(page, turned(board.position));
      if (board.over) break;
      await installed.launchAgain([await sendFromBrowser()]);
    }

    await app.find("[data-action=rematch]");
    await expect(control(page, "rematch")).toBeVisible();
    expect((await app.view()).game.names).toEqual(["Bo", "Ada"]);
    await expect(page.locator("#board .plate .name")).toHaveText(["Bo", "You"]);
  } finally {
    await browser.close();
    await site.close();
  }
});
