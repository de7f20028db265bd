import type { Family } from "../../app/rule-sets";
import { CLASSIC_START } from "../../generated/constants";
import type { Label } from "../../locales";

export interface Lesson {
  title: Label;
  before: Label;
  after: Label;
  position: string;
  /** The one pit that it begins with. */
  pit: number;
}

const START = CLASSIC_START.position;

function ofKalah(
  topic: "sow" | "extraTurn" | "capture" | "sweep",
  position: string,
  pit: number,
): Lesson {
  return {
    title: `lesson-${topic}`,
    before: `lessonBefore-${topic}`,
    after: `lessonAfter-${topic}`,
    position,
    pit,
  };
}

/** The move comes first, and then the rule that it has shown. */
function ofRule(title: Label, after: Label, position: string, pit: number): Lesson {
  return { title, before: "lessonWatch", after, position, pit };
}

export const LESSONS: Record<Family, readonly Lesson[]> = {
  classic: [
    ofKalah("sow", START, 5),
    ofKalah("extraTurn", START, 3),
    ofKalah("capture", "0,2,0,0,3,1:14/2,1,6,2,0,3:14/b", 2),
    ofKalah("sweep", "0,0,0,0,0,2:26/1,0,2,0,1,0:16/b", 6),
  ],
  avalanche: [
    ofKalah("sow", "4,4,4,4,4,4:0/4,0,4,6,5,5:0/b", 5),
    ofRule("helpRelay", "helpRelayText", "2,1,2,0,3,0:16/2,1,0,2,0,3:16/b", 1),
    ofKalah("extraTurn", "1,0,0,3,0,1:19/0,1,0,2,0,2:19/b", 4),
    ofKalah("sweep", "0,0,0,0,0,2:26/0,1,2,0,1,0:16/b", 6),
  ],
  oware: [
    ofRule("helpSow", "helpSow-oware", START, 5),
    ofRule("helpCapture", "helpCapture-oware", "2,1,0,4,0,3:12/1,2,1,4,0,5:13/b", 6),
    ofRule("helpFeed", "helpFeedText", "2,0,1,0,4,0:21/0,0,0,0,0,0:20/b", 5),
    ofRule("helpEnd", "captionStop-majority", "1,0,0,0,0,2:22/1,2,0,0,1,0:19/b", 6),
  ],
  mangala: [
    ofRule("helpSow", "helpSow-mangala", START, 5),
    ofKalah("extraTurn", START, 4),
    ofRule("helpEven", "helpCapture-mangala", "2,1,0,3,1,4:12/2,5,1,2,0,3:12/b", 6),
    ofKalah("capture", "0,3,0,0,3,1:13/2,1,6,2,0,3:14/b", 2),
    ofRule("helpEnd", "captionEmptySideTakes", "0,0,0,0,0,1:22/0,0,3,0,0,2:20/b", 6),
  ],
};
