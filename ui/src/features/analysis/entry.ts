// What each key of the keypad does to a position that is being entered.

import { allPlaces, type Counts, samePlace, stonesIn } from "../../board/places";
import type { Caret } from "../../generated/Caret";
import { LIMITS } from "../../generated/constants";
import type { EditedPosition } from "../../generated/EditedPosition";
import type { Place } from "../../generated/Place";
import type { SideView } from "../../generated/SideView";

export interface Entry {
  position: EditedPosition;
  caret: Caret;
}

/** Without the pits that have been taken off the board. */
export function countsOf({ bottom, top, pits: length }: EditedPosition): Counts {
  const onBoard = ({ pits, store }: SideView): SideView => ({ pits: pits.slice(0, length), store });
  return { bottom: onBoard(bottom), top: onBoard(top) };
}

export function totalStones(position: EditedPosition): number {
  return allPlaces(position.pits).reduce((sum, place) => sum + stonesIn(position, place), 0);
}

/** None once the last has been entered. */
export function litPlace({ position, caret }: Entry): Place | undefined {
  return allPlaces(position.pits)[caret.place];
}

export function pointAt({ position }: Entry, place: Place): Entry {
  const index = allPlaces(position.pits).findIndex((other) => samePlace(other, place));
  return { position, caret: { place: index, tens: 0, picked: true } };
}

/** A digit ends a count and moves on. Tens wait for their digit. */
export function pressCount(entry: Entry, key: number): Entry {
  const { place, tens } = entry.caret;
  const stones = tens + key;
  if (!litPlace(entry) || stones > LIMITS.stones[1]) return entry;
  const caret = key < 10 ? { place: place + 1, tens: 0 } : { place, tens: stones };
  return { position: withLitCount(entry, stones), caret };
}

/** Empties a place that was just picked, or has unfinished tens. Otherwise takes back the last count. */
export function erase(entry: Entry): Entry {
  const { position, caret } = entry;
  const place =
    Math.min(caret.place, allPlaces(position.pits).length) -
    (caret.picked || caret.tens > 0 ? 0 : 1);
  const back = { position, caret: { place: Math.max(place, 0), tens: 0 } };
  return { ...back, position: withLitCount(back, 0) };
}

function withLitCount(entry: Entry, count: number): EditedPosition {
  const { position } = entry;
  const place = litPlace(entry);
  if (!place) return position;
  const { pits, store } = position[place.side];
  const changed = pits.map((stones, index) => (index + 1 === place.pit ? count : stones));
  return {
    ...position,
    [place.side]: { pits: changed, store: place.pit === null ? count : store },
  };
}
