import { expect, test } from "vitest";
import { hintMarks, hintWording } from "./hint";

const SEATS = {
  bottom: { name: "You", person: "you" },
  top: { name: "Computer", person: "computer" },
};
const DRAWN = { margin: 0, exact: true };
const hint = (reason, rest) => ({ pit: 3, reason, threatens: null, verdict: DRAWN, ...rest });

test.each([
  [{ kind: "endsGame" }, {}, "This pit ends the game.", "Pit 3 ends the game."],
  [{ kind: "onlyMove" }, {}, "This pit is your only move.", "Pit 3 is your only move."],
  [{ kind: "extraTurn" }, {}, "This pit earns an extra turn.", "Pit 3 earns an extra turn."],
  [{ kind: "captures", stones: 1 }, {}, "This pit captures 1 stone.", "Pit 3 captures 1 stone."],
  [
    { kind: "extraTurnThenCapture", stones: 10 },
    {},
    "This pit earns an extra turn. Follow the hints to capture 10 stones.",
    "Pit 3 earns an extra turn. Follow the hints to capture 10 stones.",
  ],
  [
    { kind: "banks", stones: 2 },
    {},
    "This pit puts 2 stones in your store.",
    "Pit 3 puts 2 stones in your store.",
  ],
  [
    { kind: "feeds" },
    {},
    "This pit feeds the empty side, as you must.",
    "Pit 3 feeds the empty side, as you must.",
  ],
  [
    { kind: "emptiesRow", stones: 7 },
    {},
    "This pit empties your side, so you take the rest: 7 stones.",
    "Pit 3 empties your side, so you take the rest: 7 stones.",
  ],
  [{ kind: "quiet" }, {}, "No pit is better than this one.", "No pit is better than pit 3."],
  [
    { kind: "escapes", pit: 3, stones: 5 },
    { threatens: 2 },
    "Sow this pit to stop a capture of its 5 stones.",
    "Sow pit 3 to stop a capture of its 5 stones.",
  ],
  [
    { kind: "captures", stones: 4 },
    { threatens: 2 },
    "This pit captures 4 stones.",
    "Pit 3 captures 4 stones.",
  ],
])("%o is said of the one lit pit", (reason, rest, shown, spoken) => {
  expect(hintWording(SEATS, hint(reason, rest), "bottom")).toEqual({
    shown: `${shown} It is a draw with best play.`,
    spoken: `${spoken} It is a draw with best play.`,
  });
  expect(hintMarks(hint(reason, rest), "bottom")).toEqual([[{ side: "bottom", pit: 3 }, "hint"]]);
});

test.each([
  [
    hint({ kind: "escapes", pit: 1, stones: 5 }),
    { side: "top", pit: 1 },
    "The pit with the bulb saves the 5 stones marked “!” from capture.",
    "Pit 3 saves the 5 stones in your pit 1 from capture.",
  ],
  [
    hint({ kind: "banks", stones: 1 }, { threatens: 2 }),
    { side: "bottom", pit: 2 },
    "The pit with the bulb threatens to capture the pit marked “!”.",
    "Pit 3 threatens to capture your opponent's pit 2.",
  ],
])("a second pit that is spoken of is marked, in its owner's row", (two, place, shown, spoken) => {
  const words = hintWording(SEATS, two, "top");
  expect(words.shown).toContain(shown);
  expect(words.spoken).toContain(spoken);
  expect(hintMarks(two, "top")).toEqual([
    [{ side: "top", pit: 3 }, "hint"],
    [place, "threat"],
  ]);
});

test.each([
  [6, true, "bottom", "No pit is better than this one. You win by 6 with best play."],
  [-2, true, "bottom", "No pit is better than this one. Computer wins by 2 with best play."],
  [-2, true, "top", "No pit is better than this one. You win by 2 with best play."],
  [6, false, "bottom", "This pit is probably best. You probably win with best play."],
  [-2, false, "bottom", "This pit is probably best. The game is about even."],
])("a margin of %i is certain only if proven (%s)", (margin, exact, side, shown) => {
  const quiet = hint({ kind: "quiet" }, { verdict: { margin, exact } });
  expect(hintWording(SEATS, quiet, side).shown).toBe(shown);
});
