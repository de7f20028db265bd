// How to play, and the tutorial.

import type { Capture } from "../generated/Capture";
import type { Rules } from "../generated/Rules";

type Topic = readonly [title: string, body: string];

const CAPTURES: Record<Capture, string> = {
  standard:
    "If the last stone lands in an empty pit of yours and stones lie opposite, both pits go to your store. With nothing opposite, it stays.",
  empty:
    "If the last stone lands in an empty pit of yours, it goes to your store, with any stones that lie opposite.",
  none: "Under these rules stones are never captured.",
};

function howToPlay({ lap, capture, sowing }: Rules): Topic[] {
  const fullLap =
    lap === "skip" ? "passes over the pit that you emptied" : "sows the emptied pit again";
  const relay: Topic = [
    "Relay",
    "If the last stone lands in a pit that held stones, on either side, lift them all and sow on, until one lands in an empty pit or your store.",
  ];
  return [
    [
      "The aim",
      "End with more stones in your store. You own the bottom row and the store at its right. Each row's pits are numbered from 1, toward its own store.",
    ],
    [
      "Sow",
      `Pick a pit of yours. Its stones drop one by one, counter-clockwise: along your row, into your store, along the far row, never into the other store. A full lap ${fullLap}.`,
    ],
    ...(sowing === "relay" ? [relay] : []),
    ["Extra turn", "If the last stone lands in your store, you go again."],
    ["Capture", CAPTURES[capture]],
    [
      "The end",
      "When either row is empty, the other is swept into its owner's store. The fuller store wins.",
    ],
  ];
}

function tips({ capture, sowing }: Rules): Topic[] {
  const emptyPits =
    capture !== "none"
      ? "An empty pit of yours that faces a full one is a threat. Watch for your opponent's, too."
      : sowing === "relay"
        ? "A relay stops in an empty pit. Steer past yours, and leave some in your opponent's way."
        : "With no captures, an empty pit is a safe place to spend a move while your opponent's row runs dry.";
  const bigPiles =
    capture !== "none"
      ? "A big pile feeds your opponent when you sow it, and is a prize while you keep it."
      : "A big pile feeds your opponent when you sow it, but is yours if their row empties first.";
  return [
    [
      "Take extra turns",
      "They are usually best, though not always. With several on offer, start nearest your store.",
    ],
    ["Use your empty pits", emptyPits],
    ["Mind big piles", bigPiles],
  ];
}

export const helpText = {
  help: "How to play",
  howToPlay,
  tipsTitle: "Three tips",
  tips,
  keysTitle: "Keys",
  keys: [
    ["1 to 7", "Sow that pit, counted toward your store"],
    ["Arrows, Enter", "Pick a pit and sow it"],
    ["U, H, R", "Undo, hint, restart"],
    ["B", "Read out the board"],
    ["M", "Menu"],
    [", and .", "Step through a review or an analysis"],
  ] satisfies Topic[],
  readBoard: "Read out the board",

  tutorial: "Tutorial",
  tutorialOffer: "New to Mancala?",
  takeTutorial: "Learn to play",
  declineTutorial: "No tutorial, thanks",
  leaveTutorial: "Leave",
  startPlaying: "Start playing",
  lessonOf: (lesson: number, lessons: number): string => `Step ${lesson} of ${lessons}`,
  lessons: {
    sow: {
      title: "Sow",
      before: "The bottom row is yours. Pick the marked pit and watch its stones go round.",
      after: "One stone in each pit, and one in your store. The fuller store wins the game.",
    },
    extraTurn: {
      title: "Extra turn",
      before: "The marked pit has just enough stones to reach your store. Sow it.",
      after: "The last stone landed in your store, so you go again.",
    },
    capture: {
      title: "Capture",
      before: "The marked pit ends in an empty pit of yours, across from six stones. Sow it.",
      after: "That stone and the six opposite all went to your store.",
    },
    sweep: {
      title: "The sweep",
      before: "The game ends when a row is empty. Sow your last pit.",
      after: "The other row went to its owner's store. You win, 27 to 21. That's the whole game!",
    },
  },
};
