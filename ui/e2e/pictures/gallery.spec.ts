// Every scene at every size in both themes, for looking at. Written to GALLERY, else test-results/.

import { CAPTURE, practice, SCENES, SIZES } from "../scenes.ts";
import { test } from "../web/fixtures.ts";
import { openScene, pit, ready } from "../web/player.ts";

const folder = process.env.GALLERY ?? "test-results/gallery";

async function photograph(page, name: string) {
  for (const size of SIZES) {
    await page.setViewportSize(size);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({ path: `${folder}/${name}-${size.width}-${colorScheme}.png` });
    }
  }
}

for (const name of Object.keys(SCENES)) {
  test(name, async ({ page, open }) => {
    await openScene(page, open, name);
    await photograph(page, name);
  });
}

test("preview", async ({ page, open }) => {
  await open({ save: practice(CAPTURE.position) });
  await ready(page);
  await page.keyboard.press("Tab");
  await pit(page, "bottom", CAPTURE.pit).focus();
  await photograph(page, "preview");
});

test("capture", async ({ page, open }) => {
  await page.clock.install();
  await open({ save: practice(CAPTURE.position, undefined, { speed: "normal" }) });
  await ready(page);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await page.keyboard.press(String(CAPTURE.pit));
  await page.locator(".hand.holding").waitFor({ state: "attached" });
  for (const [moment, ms] of Object.entries({ sowing: 440, shown: 800, flying: 650 })) {
    await page.clock.runFor(ms);
    await photograph(page, `capture-${moment}`);
  }
});
