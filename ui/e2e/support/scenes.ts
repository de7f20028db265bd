// Every screen and sheet, as a save and the controls to press. Tests and pictures share them.

import { gameWith, saveWith } from "./storage.ts";
import { targetOf } from "./vectors.ts";

export const SIZES = [
  { width: 320, height: 568 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
  { width: 820, height: 1180 },
  { width: 1280, height: 800 },
];

/** Half of a phone's screen, upright and on its side. */
export const SPLIT_SCREENS = [
  { width: 360, height: 360 },
  { width: 411, height: 300 },
];

/** A whole game of Classic, as `mancala-cli` plays it between two Mediums. */
export const WHOLE_GAME = "6626126356463616135626455236465615646546";

export const CAPTURE = { position: "3,2,6,0,1,5:9/2,4,7,0,1,2:6/b", pit: 2 };
export const CROWDED = "1,0,30,2,0,9:48/14,3,0,7,1,2:3/b";

const tally = (wins, losses, draws, best) => ({ wins, losses, draws, best });
const margins = [4, -2, 8, 0, 12, -10, 6, 2, -4, 14, 6];
const records = {
  classic: { easy: tally(14, 2, 1, 26), medium: tally(9, 11, 2, 12), hard: tally(1, 7, 0, 2) },
  quick: { easy: tally(5, 1, 0, 14) },
  daily: {
    tally: tally(7, 3, 1, 14),
    days: Object.fromEntries(
      margins.map((best, index) => [
        `2027-01-${String(index + (index < 4 ? 2 : 4)).padStart(2, "0")}`,
        { tries: 1, first: best, best },
      ]),
    ),
  },
};

const finished = gameWith({ moves: WHOLE_GAME, level: "medium", finishes: 1 });

export function saveOf(mode, game, preferences = {}) {
  return saveWith({
    mode,
    games: game ? { [mode]: game } : {},
    records,
    recent: [{ mode: "classic", level: "medium", dealt: "2027-01-14", line: finished.line }],
    preferences: { speed: "instant", sound: false, tutorialOffered: true, ...preferences },
  });
}

export const practice = (position, rules?, preferences?) =>
  saveOf("practice", gameWith({ position, rules }), preferences);

export const dailySave = (days, game = null) => ({
  ...saveOf("daily", game),
  records: { ...records, daily: { ...records.daily, days } },
});

const { target, moves: targetMoves } = targetOf("2027-01-15");
const dailyGame = (moves) =>
  gameWith({
    position: "4,5,3,3,6,3:0/4,5,3,3,6,3:0/b",
    moves,
    level: "medium",
    seed: "739996",
    finishes: 1,
  });
const threeStars = dailySave(
  { ...records.daily.days, "2027-01-15": { tries: 2, first: -4, best: target } },
  dailyGame(targetMoves),
);
const lostLate = dailySave(
  {
    "2027-01-13": { tries: 1, first: 2, best: 2 },
    "2026-12-25": { tries: 1, first: -20, best: -20, late: true },
  },
  gameWith({
    position: "6,2,7,1,6,2:0/6,2,7,1,6,2:0/b",
    moves: "6654641363615636552646436565",
    level: "medium",
    seed: "739975",
    dealt: "2026-12-25",
    picked: "2027-01-15",
    finishes: 1,
  }),
);
const missedYesterday = dailySave({ "2027-01-13": { tries: 1, first: 2, best: 2 } });

const middle = saveOf("classic", gameWith({ moves: WHOLE_GAME.slice(0, 11), level: "medium" }));
const result = saveOf("classic", finished);
const award = (level, medal) => ({ preset: "classic", level, medal });
const medals = [award("easy", "silver"), award("easy", "gold"), award("medium", "silver")];
const decorated = { ...middle, records: { ...records, medals } };
const champion = {
  ...middle,
  records: { ...decorated.records, classic: { master: tally(1, 9, 0, 2) }, held: [1, 2, 7] },
};
/** One sowing, of pit 6, from a first win against Master. */
export const BEAT_MASTER = saveWith({
  games: { classic: gameWith({ moves: WHOLE_GAME.slice(0, -1), level: "master" }) },
});
const firstWin = {
  ...saveOf("classic", { ...finished, haul: { medals: ["bronze", "silver"] } }),
  records: { ...decorated.records, classic: { medium: tally(1, 4, 0, 2) } },
};
/** Pit 1 throws away Quick's won start; both sides are perfect from there. */
export const LOST_GAME = gameWith({
  position: "3,3,3,3:0/3,3,3,3:0/b",
  moves: "1231123233422341423114",
  level: "master",
  finishes: 1,
});
const lost = saveOf("quick", LOST_GAME);
/** Lost by 6 to perfect play, through mistakes at moves 2, 9 and 14. */
export const CARELESS_GAME = {
  ...LOST_GAME,
  line: { ...LOST_GAME.line, moves: "213423242133434423" },
};
const careless = saveOf("quick", CARELESS_GAME);
const friends = (moves) =>
  saveOf("twoPlayers", gameWith({ moves, level: null, finishes: Number(moves === WHOLE_GAME) }), {
    names: ["Wolfgang Amadeus", "Ada"],
    faceToFace: true,
  });
const linkGame = (id, friend, moves, shared, others = {}) =>
  gameWith({
    moves,
    level: "elsewhere",
    names: ["Ada", friend],
    link: { id, shared, claimed: true },
    ...others,
  });
const byLink = (game, ...links) => ({ ...saveOf("byLink", game), version: 2, links });
/** One of each kind: not sent yet, your turn, the friend's turn, and finished. */
export const LINK_GAMES = byLink(
  linkGame(1, "Wolfgang Amadeus", "3611", 3),
  linkGame(2, "Bo", "361", 3),
  linkGame(3, "Cy", "36", 2),
  linkGame(4, "", WHOLE_GAME, WHOLE_GAME.length),
);
const linkEnd = (unsent) => byLink(linkGame(1, "Bo", WHOLE_GAME, WHOLE_GAME.length - unsent));
/** The widest character in the fonts that the tests have. */
const WIDEST_NAME = "‱".repeat(16);
const unseated = (moves, names) =>
  byLink(
    linkGame(1, "", moves, moves.length, {
      position: "4,4,4,4,4,4:0/4,4,4,4,4,4:0/t",
      names,
      link: { id: 1, shared: moves.length, claimed: false },
    }),
  );
const widest = `${Array(7).fill(8)}:0`;
const ending = practice("1,0,0,0,1,1:19/1,5,0,3,1,2:14/b");
const solvedPuzzle = {
  ...middle,
  version: 2,
  puzzles: {
    current: {
      open: true,
      theme: "chain",
      finished: 12,
      run: 0,
      attempt: {
        id: "004352c000021",
        sown: 3,
        isRepeat: false,
        lapse: "miss",
        lit: false,
        ratingChange: -42,
      },
    },
  },
};

const owarePuzzles = {
  ...middle,
  puzzles: { current: { open: true, game: "oware", finished: 0, run: 0 } },
};

const shortTurn = {
  ...solvedPuzzle,
  puzzles: {
    current: {
      ...solvedPuzzle.puzzles.current,
      game: "avalanche",
      theme: null,
      attempt: {
        ...solvedPuzzle.puzzles.current.attempt,
        id: "v1334440224233",
        sown: 1,
        pits: "1",
      },
    },
  },
};

/** Solve a position, left open on a board that was entered for the bottom side. */
export function solving(position?, rules?) {
  const game = gameWith({ position, rules }).line;
  const flags = { grows: true, isWork: true, onSideLine: false, editing: false };
  const board = { id: 0, game, ply: 0, solvingFor: "bottom", ...flags };
  return { ...middle, analysis: { open: true, boards: [board] } };
}

interface Scene {
  save: object | null;
  /** The `data-action` of each control to press, in order. */
  presses?: string[];
  /** What is on the page once the scene is complete. */
  ready?: string;
}

export const SCENES: Record<string, Scene> = {
  start: { save: null },
  middle: { save: middle },
  crowded: { save: practice(CROWDED) },
  hint: {
    save: practice("0,1,1,0,0,2:10/0,1,0,2,2,0:15/b"),
    presses: ["hint"],
    ready: "[data-mark=hint]",
  },
  result: { save: result, ready: ".result" },
  "result-first-win": { save: firstWin, ready: ".with-face" },
  "result-lost": { save: lost, ready: ".result" },
  friends: { save: friends("36") },
  "large-print": { save: { ...middle, preferences: { ...middle.preferences, largePrint: true } } },
  oware: {
    save: saveOf(
      "oware",
      gameWith({ position: "2,1,0,4,0,3:12/1,2,1,4,0,5:13/b", rules: "oware" }),
    ),
  },
  "mangala-offer": { save: saveOf("mangala", gameWith({ rules: "mangala" })), ready: ".offer" },
  "friends-result": { save: friends(WHOLE_GAME), ready: ".result" },
  daily: { save: saveOf("daily", null), ready: ".aside:not(:has-text('…'))" },
  "daily-streak": { save: missedYesterday, ready: ".aside:not(:has-text('…'))" },
  "daily-result": { save: threeStars, ready: "[data-action=watch]" },
  "daily-result-past": { save: lostLate, ready: ".goal:not(:has-text('…'))" },
  "daily-target": { save: threeStars, presses: ["watch", "autoplay"] },
  link: { save: LINK_GAMES },
  "link-waiting": { save: byLink(linkGame(1, "Wolfgang Amadeus", "36", 2)) },
  "link-unseated": { save: unseated("3611", ["Ada", "Bo"]) },
  "link-last-turn": { save: linkEnd(1), ready: ".result" },
  "link-result": { save: linkEnd(0), ready: ".result" },
  largest: {
    save: saveOf(
      "custom",
      gameWith({ position: `${widest}/${widest}/b`, rules: "refill,none,relay" }),
    ),
  },
  smallest: { save: saveOf("custom", gameWith({ position: "1,1,1:0/1,1,1:0/b" })) },
  notice: { save: { ...middle, recent: "damaged" }, ready: ".notice" },
  tutorial: { save: null, presses: ["tutorial"], ready: "[data-mark=point]" },
  review: { save: result, presses: ["review", "step-through"], ready: ".review" },
  lesson: { save: careless, presses: ["review"], ready: ".lesson" },
  "lesson-shown": { save: careless, presses: ["review", "show-me"], ready: ".tool.primary" },
  analysis: {
    save: ending,
    presses: ["menu", "solve", "analysis"],
    ready: ".badge[data-exact=true]",
  },
  editor: { save: middle, presses: ["menu", "solve", "analysis", "set-up"], ready: ".keypad" },
  "editor-empty": { save: middle, presses: ["menu", "solve", "solve-classic"], ready: ".keypad" },
  "analysis-turn": { save: solving("0,5,1,3,0,1:14/2,0,4,1,3,2:12/b"), ready: ".best-turn li" },
  "analysis-avalanche": { save: solving(undefined, "refill,none,relay"), ready: ".best-turn li" },
  "analysis-unproven": {
    save: solving(`${widest}/${widest}/b`),
    ready: "[data-action=think-longer]",
  },
  "analysis-reply": { save: solving("0,5,1,3,0,1:14/2,0,4,1,3,2:12/t"), ready: ".best-turn" },
  "sheet-solve": { save: middle, presses: ["menu", "solve"], ready: ".rule-set" },
  "sheet-more": { save: ending, presses: ["menu", "solve", "analysis", "more"] },
  "sheet-menu": { save: middle, presses: ["menu"] },
  "sheet-modes": { save: decorated, presses: ["chip"] },
  "sheet-friends": { save: friends("36"), presses: ["chip"] },
  "sheet-faces": { save: friends("36"), presses: ["chip", "face-top"], ready: ".faces" },
  "sheet-avalanche": { save: middle, presses: ["chip", "family-avalanche"], ready: ".modes .note" },
  "sheet-help-oware": {
    save: practice(undefined, "oware"),
    presses: ["menu", "help"],
    ready: ".mini-board .stone",
  },
  "sheet-custom": { save: middle, presses: ["chip", "mode-custom"] },
  "sheet-invite": { save: middle, presses: ["chip", "mode-byLink"] },
  "sheet-link-games": { save: LINK_GAMES, presses: ["link-games"] },
  "sheet-invitation": {
    save: unseated("36", ["", WIDEST_NAME]),
    presses: ["seat"],
    ready: "input",
  },
  "sheet-seat": { save: unseated("3611", [WIDEST_NAME, "Bo"]), presses: ["seat"], ready: ".seat" },
  "sheet-link-names": { save: LINK_GAMES, presses: ["link-games", "name-game-1"], ready: "input" },
  "sheet-leave": { save: middle, presses: ["restart"] },
  "sheet-records": { save: decorated, presses: ["menu", "records"], ready: ".cabinet" },
  "sheet-records-oware": {
    save: decorated,
    presses: ["menu", "records", "shelf-oware"],
    ready: ".cabinet",
  },
  "sheet-opponent": {
    save: champion,
    presses: ["menu", "records", "shelf-classic-master"],
    ready: ".terms",
  },
  "sheet-fair-starts": { save: champion, presses: ["menu", "records"], ready: ".fair-starts" },
  "sheet-finale": { save: champion, presses: ["menu", "records", "cup"], ready: ".finale" },
  "sheet-tables": { save: middle, presses: ["menu", "records", "tables"], ready: ".figures" },
  "sheet-calendar": {
    save: middle,
    presses: ["menu", "records", "page-daily"],
    ready: ".calendar [data-stars='3']",
  },
  "sheet-date": {
    save: threeStars,
    presses: ["calendar", "date-2027-01-14"],
    ready: "dialog .goal:not(:has-text('…'))",
  },
  "sheet-daily": { save: missedYesterday, presses: ["chip"] },
  "sheet-recent": { save: middle, presses: ["menu", "records", "page-recent"] },
  "sheet-help": { save: middle, presses: ["menu", "help"] },
  "sheet-settings": { save: middle, presses: ["menu", "settings"] },
  "sheet-about": { save: middle, presses: ["menu", "settings", "about"] },
  "sheet-summary": {
    save: saveOf(
      "custom",
      { ...CARELESS_GAME, level: null },
      { names: ["Wolfgang Amadeus", "Ada"] },
    ),
    presses: ["review"],
    ready: "[data-action=onward]",
  },
  "sheet-text": { save: ending, presses: ["menu", "solve", "analysis", "chip"], ready: "textarea" },
  "sheet-paste": { save: middle, presses: ["chip", "paste"], ready: "textarea" },
  "sheet-boards": { save: ending, presses: ["menu", "solve", "analysis", "more", "boards"] },
  "sheet-play-on": { save: ending, presses: ["menu", "solve", "analysis", "more", "play-on"] },
  "sheet-board": { save: middle, presses: ["menu", "solve", "analysis", "set-up", "options"] },
  puzzle: { save: middle, presses: ["chip", "mode-puzzles"], ready: "[data-action=themes]" },
  "puzzle-oware": { save: owarePuzzles, ready: "[data-action=themes]" },
  "puzzle-stars": { save: shortTurn, ready: ".solved .stars" },
  "puzzle-solved": { save: solvedPuzzle, ready: ".solved" },
  "sheet-themes": { save: solvedPuzzle, presses: ["themes"] },
  "sheet-theme": { save: solvedPuzzle, presses: ["themes", "theme-defence"], ready: ".mini-board" },
  "sheet-modes-practice": {
    save: saveOf("practice", gameWith({ moves: "3" })),
    presses: ["chip"],
    ready: "[data-action=mode-practice]",
  },
};
