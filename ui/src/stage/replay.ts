// Playing a line of moves.

import type { BoardView } from "../generated/BoardView";
import type { MoveEvent } from "../generated/MoveEvent";
import type { Replay } from "../generated/Replay";

interface Animator {
  animate(events: readonly MoveEvent[], byComputer: boolean, ply: number): Promise<void>;
}

interface Playback {
  from?: number;
  to?: number;
  /** The player chose the first pit. Any other is marked before it is lifted, as the computer's is. */
  tapped?: boolean;
  /** Draws the board that a sowing has led to. */
  draw?(board: BoardView, ply: number): void;
}

/** Plays from the board `from`, which is drawn already. False if `signal` cut it short. */
export async function playReplay(
  animator: Animator,
  { boards, events }: Replay,
  signal: AbortSignal,
  { from = 0, to = events.length, tapped, draw }: Playback,
): Promise<boolean> {
  for (let ply = from; ply < to && !signal.aborted; ply++) {
    await animator.animate(events[ply] ?? [], !tapped || ply > from, ply);
    const board = boards[ply + 1];
    if (board && !signal.aborted) draw?.(board, ply + 1);
  }
  return !signal.aborted;
}
