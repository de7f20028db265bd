// Plays in every game and mode, kills the shell at random moments, and checks that nothing is lost.

import { seededRandom } from "../../../src/board/maths.ts";
import { expectGamesKept, expectPuzzlesKept, snapshot } from "./audit.ts";
import { playOn, type Sight } from "./player.ts";
import type { Running, Shell } from "./shell.ts";

const AVALANCHE = { lap: "skip", capture: "none", sowing: "relay" };
const CUSTOM = { rules: AVALANCHE, pits: 4, stones: 3, randomStart: true, fairStart: false };
const ENDGAME = { position: "1,0,3,2,0,4:14/2,2,0,1,3,1:15/b", moves: "", rules: AVALANCHE };

const OTHER_GAMES = ["avalanche", "oware", "mangala"];

const against = (mode, level) => ["new_game", { setup: { mode, level, first: "top" } }];
const twoPlayers = (mode) => ["new_game", { setup: { mode } }];
const puzzles = (game) => ["open_puzzle", { game }];
const byLink = (variant) => ["new_link_game", { variant, name: "Zoë" }];

/** The command that first puts each mode on the board. */
const BEGINNINGS = {
  classic: against("classic", "medium"),
  quick: ["new_game", { setup: { mode: "quick", level: "hard" } }],
  daily: ["new_daily"],
  twoPlayers: twoPlayers("twoPlayers"),
  puzzles: puzzles("kalah"),
  byLink: byLink("quick"),
  custom: [
    "new_game",
    { setup: { mode: "custom", custom: { ...CUSTOM, level: "easy", first: "bottom" } } },
  ],
  practice: ["try_position", { line: ENDGAME, level: "steady" }],
  ...Object.fromEntries(
    OTHER_GAMES.flatMap((game) => [
      [game, against(game, "steady")],
      [`${game}TwoPlayers`, twoPlayers(`${game}TwoPlayers`)],
      [`${game}Puzzles`, puzzles(game)],
      [`${game}ByLink`, byLink(game)],
    ]),
  ),
};

const MODES = Object.keys(BEGINNINGS);

const MOST_ACTIONS = 6;

/** Goes `rounds` times through the modes, with `kills` kills in each. Gives a tally by mode. */
export async function surviveKills(shell: Shell, { rounds, kills, seed }) {
  const [randomMoment, randomPit] = [seededRandom(seed), seededRandom(seed + 1)];
  const tallies = Object.fromEntries(
    MODES.map((it) => [it, { kills: 0, actions: 0, finished: 0 }]),
  );
  let app = await shell.launch();
  try {
    // Or a game's first move would change the settings too.
    const { preferences } = (await app.call("get_view")).view;
    await app.call("set_preferences", {
      preferences: { ...preferences, gamesOffered: OTHER_GAMES },
    });
    for (let round = 0; round < rounds; round++) {
      for (const mode of MODES) {
        const isPuzzles = BEGINNINGS[mode][0] === "open_puzzle";
        const [screen, tally] = [isPuzzles ? "puzzles" : "play", tallies[mode]];
        await open(app, mode, round === 0);
        let old = await snapshot(app, screen);
        for (let kill = 0; kill < kills; kill++) {
          const { seen, actions } = await playUntilKilled(shell, app, randomMoment, randomPit);
          app = await shell.launch();
          const now = await snapshot(app, screen);
          tally.finished += isPuzzles
            ? expectPuzzlesKept(old, seen, now)
            : await expectGamesKept(app, old, seen, now);
          tally.actions += actions;
          tally.kills++;
          old = now;
        }
      }
    }
    return tallies;
  } finally {
    await shell.kill();
  }
}

async function open(app: Running, mode: string, isFirstTime: boolean) {
  await app.call("close_puzzles");
  const isResumed = !isFirstTime && !/puzzles|byLink/i.test(mode);
  await app.call(...(isResumed ? ["open_mode", { mode }] : BEGINNINGS[mode]));
  await app.reload();
}

async function playUntilKilled(shell: Shell, app: Running, randomMoment, randomPit) {
  // The moment is a share of an action, not a time, so a slow machine plays as much as a fast one.
  const [last, share] = [2 + Math.floor(randomMoment() * (MOST_ACTIONS - 1)), randomMoment()];
  const seen: Sight[] = [];
  let [actions, began] = [0, 0];
  let killed: Promise<void> | undefined;
  const beforeAction = () => {
    const actionMs = performance.now() - began;
    began += actionMs;
    if (++actions === last)
      setTimeout(() => {
        killed = shell.kill();
      }, share * actionMs);
  };
  await playOn(app, seen, randomPit, beforeAction).catch((error) => {
    if (!killed) throw error;
  });
  await killed;
  return { seen, actions };
}
