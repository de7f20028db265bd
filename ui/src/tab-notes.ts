// Where this tab is, for after a reload. It is no part of the save, so each tab has its own.

type Name = "review" | "unsavedMoves";

export function readTabNote(name: Name): string | null {
  try {
    return sessionStorage.getItem(name);
  } catch {
    return null;
  }
}

export function writeTabNote(name: Name, note: string | null): void {
  try {
    if (note === null) sessionStorage.removeItem(name);
    else sessionStorage.setItem(name, note);
  } catch {
    // Where storage is refused the player has been told so, and a reload opens the game.
  }
}
