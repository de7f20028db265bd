// A game by ear. Orca takes letters and digits for itself, so only Tab, arrows and Enter are used.

import { expect, gameWith, saveWith } from "../tauri/support/fixtures.ts";
import { test } from "./fixtures.ts";
import { notification } from "./orca.ts";

const QUICK_START = "3,3,3,3:0/3,3,3,3:0/b";

function pitAsSpoken(position: string, pit: number): string {
  const stones = Number(position.split(/[,:]/)[pit - 1]);
  const name = `Your pit ${pit}, ${stones} ${stones === 1 ? "stone" : "stones"}`;
  return `${name} push button${stones === 0 ? " grayed" : ""}.`;
}

async function playByEar({ desktop, installed, orca }, largePrint: boolean) {
  // Large print stands the board on end.
  const [onward, back] = largePrint ? ["Down", "Up"] : ["Right", "Left"];
  const games = { quick: gameWith({ position: QUICK_START }) };
  const preferences = { speed: "instant", tutorialOffered: true, largePrint };
  installed.store(saveWith({ mode: "quick", games, preferences }));
  // WebDriver's keys would go past Orca.
  const press = (key: string) => desktop.run("xdotool", "key", key);
  const app = await installed.launch();
  const announced = () => app.read("#announcer p");
  const opening = expect.stringMatching(/^notification (Loading Mancala… )?You move first\./);
  await orca.says("Screen reader on.", "Mancala frame.", opening);

  await press("Tab");
  await orca.says(expect.stringContaining("Quick Easy"));
  await press("Tab");
  await orca.says("landmark Board", pitAsSpoken(QUICK_START, 1));

  let [board, focused] = [await app.board(), 1];
  while (!board.over) {
    const wanted = Number(board.sowable.at(-1));
    while (focused !== wanted) {
      await press(focused < wanted ? onward : back);
      focused += Math.sign(wanted - focused);
      await orca.says(pitAsSpoken(board.position, focused));
    }
    const earlier = (await announced()).length;
    board = await app.changing(() => press("Return"));
    await orca.says(notification(...(await announced()).slice(earlier)));
  }

  const { line, board: end } = await app.view();
  const pits = orca.speech.flatMap(
    (words) => words.match(/(?<=sowed \d+ stones? from pit )\d/g) ?? [],
  );
  expect(pits.join("")).toBe(line.moves);
  expect(orca.speech.at(-1)).toMatch(new RegExp(`${end.bottom.store}\\D+${end.top.store}`));

  await app.driver.evaluate(() => document.querySelector("[data-action=menu]").focus());
  await orca.says("Menu push button.");
  await press("Return");
  await orca.says(expect.stringMatching(/^Menu dialog/));
}

test("Orca says each pit as it is now, and each move once and in order", ({
  desktop,
  installed,
  orca,
}) => playByEar({ desktop, installed, orca }, false));

test("Orca does so in large print too", ({ desktop, installed, orca }) =>
  playByEar({ desktop, installed, orca }, true));
