// The material and the stance that the player has chosen, for every board on the page.

import { Latest } from "../async";
import { type Board, DEFAULT_LOOK, type Look } from "../board/board";
import { loadMaterial } from "../board/materials";
import type { View } from "../generated/View";

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

const changes = new Latest();
let look = DEFAULT_LOOK;

export function currentLook(): Look {
  return look;
}

/** A material that cannot be fetched leaves the board as it is: the game matters more. */
export async function applyLook(board: Board, view: View): Promise<void> {
  const signal = changes.next();
  const { preferences, directionMarks } = view;
  const material = await loadMaterial(preferences.material).catch(() => look.material);
  if (signal.aborted) return;
  const { largePrint = false, uprightBoard } = preferences;
  document.documentElement.classList.toggle("large-print", largePrint);
  look = {
    material,
    columns: largePrint || uprightBoard === "columns",
    largePrint,
    directionMarks,
  };
  board.setLook(look);
}
