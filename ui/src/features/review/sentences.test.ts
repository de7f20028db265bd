import { expect, test } from "vitest";
import { question, response } from "./lesson-words";
import { ReviewedGame } from "./reviewed-game";
import { bestMoves, lessonsRemark, mistakeCost, reviewedMove, turningPointTag } from "./sentences";

const SEATS = {
  bottom: { name: "You", person: "you" },
  top: { name: "Computer", person: "computer" },
};
const PLAYED = { side: "top", pit: 1 };
const mistake = (exact) => ({ ply: 0, side: "top", played: 1, better: 2, cost: 10, exact });
const review = (rest) => ({
  verdicts: [],
  mistakes: [],
  turningPoint: null,
  complete: true,
  proven: true,
  ...rest,
});

test("a sound move is lit, and told with who stands to win", () => {
  const verdicts = [{ margin: 4, exact: true }];
  expect(reviewedMove(SEATS, review({ verdicts }), 0, PLAYED)).toEqual({
    shown: "Computer sows this pit. You win by 4 with best play.",
    spoken: "Computer sows pit 1. You win by 4 with best play.",
    marks: [[PLAYED, "chosen"]],
  });
});

test("a mistake points at the pit that was sown and at the better one", () => {
  const found = review({ mistakes: [mistake(true)], turningPoint: 0 });
  expect(reviewedMove(SEATS, found, 0, PLAYED)).toEqual({
    shown:
      "Computer sows the flagged pit. The one with the bulb was 10 stones better. This turned the game.",
    spoken: "Computer sows pit 1. Pit 2 was 10 stones better. This turned the game.",
    marks: [
      [PLAYED, "mistake"],
      [{ side: "top", pit: 2 }, "hint"],
    ],
  });
  expect(mistakeCost(mistake(true))).toBe("Another pit was 10 stones better.");
  expect(turningPointTag(mistake(true))).toBe("Turned the game");
});

test("every claim about an unproven mistake is only probable", () => {
  const found = review({ mistakes: [mistake(false)], turningPoint: 0 });
  const { shown, spoken } = reviewedMove(SEATS, found, 0, PLAYED);
  expect(shown).toContain("The one with the bulb was probably better.");
  for (const words of [spoken, mistakeCost(mistake(false))])
    expect(words).toContain("was probably about 10 stones better");
  for (const words of [shown, spoken, turningPointTag(mistake(false))])
    expect(words).toMatch(/probably turned the game/i);
});

const UNSURE = "Some moves were too hard to check for sure.";

test.each([
  [true, [], "You played a best move 3 times out of 4.", "No mistakes: every move was a best one."],
  [
    false,
    [],
    "You played a best move about 3 times out of 4.",
    `No mistakes were found. ${UNSURE}`,
  ],
  [false, [mistake(false)], "about 3 times", `This move cost the most. ${UNSURE}`],
])("the summary claims no more than is proven (%#)", (proven, moments, headline, remark) => {
  const game = new ReviewedGame({ boards: [], events: [] }, "easy", SEATS);
  game.review = review({ bottom: { moves: 4, best: 3, proven, moments } });
  expect(bestMoves(SEATS, game.review, "bottom")).toContain(headline);
  expect(lessonsRemark(game)).toBe(remark);
});

const yours = (exact) => ({ ...mistake(exact), side: "bottom" });

test.each([
  [{ kind: "allowsCapture", stones: 7 }, "This lets the computer capture 7 stones."],
  [{ kind: "missesCapture", stones: 5 }, "This misses a chance to capture 5 stones."],
  [{ kind: "allowsSweep", stones: 9 }, "The game ends, and the computer gets the last 9 stones."],
  [{ kind: "missesExtraTurn" }, "This misses an extra turn."],
  [{ kind: "allowsChain", sowings: 3 }, "Now the computer can sow 3 times in a row."],
  [{ kind: "givesStones", stones: 1 }, "This adds 1 stone to the computer's side."],
  [{ kind: "allowsGain", stones: 8 }, "Now the computer can gain 8 stones in one turn."],
  [null, "With best play, another pit ends up 4 stones better."],
])("a refutation's sentence tells its flaw (%#)", (flaw, sentence) => {
  const attempt = { grade: "wrong", exact: true, cost: 4, gain: -2, flaw };
  expect(response(SEATS, yours(true), attempt, false).text.shown).toBe(sentence);
});

test.each([true, false])("a lesson says probably of estimates alone (exact: %s)", (exact) => {
  const answer = (grade, shown = false) =>
    response(SEATS, yours(exact), { grade, exact, cost: 4, gain: 6, flaw: null }, shown);
  const answers = [answer("best"), answer("best", true), answer("better"), answer("wrong")];
  const claims = [
    ...answers.flatMap(({ title, text }) => [title, text.shown]),
    ...[true, false].map((turned) => question(SEATS, yours(exact), turned).text.spoken),
  ];
  for (const claim of claims) expect(/probably/i.test(claim), claim).toBe(!exact);
});

test.each([
  ["allowsLaterCapture", "Later, this lets the computer capture 7", "This avoids losing 7"],
  ["missesLaterCapture", "This misses a later capture of 7", "This leads to a later capture of 7"],
  ["runsOut", "the computer gets the rest: 7", "avoids leaving 7 stones"],
  ["losesSweep", "The best move keeps more", "This keeps more on its own side, and gets 7"],
])("%s is told of the mistake, and its reverse of the best move", (kind, fault, merit) => {
  const flaw = { kind, stones: 7 };
  const told = (attempt) => response(SEATS, yours(true), attempt, false).text.shown;
  expect(told({ grade: "played", flaw })).toContain(fault);
  expect(told({ grade: "best", avoids: flaw })).toContain(merit);
});
