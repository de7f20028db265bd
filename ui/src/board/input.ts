// Reads gestures and keys on the board. What they mean is for the listener to decide.

import type { Place } from "../generated/Place";
import type { Board } from "./board";
import type { PlaceElement } from "./place-element";

/** A longer press may be only a look at the preview. */
const LONG_HOLD_MS = 500;

/** A key counts as a tap. */
export type Gesture = "tap" | "hold";

export interface BoardListener {
  /** Any press, on a pit or not. False claims it, so that it chooses nothing. */
  press(): boolean;
  look(place: Place | undefined): void;
  choose(place: Place, gesture: Gesture): void;
}

interface Press {
  pointer: number;
  since: number;
  /** Cleared once the pointer slides off. */
  pit: PlaceElement | undefined;
}

const ARROWS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export class BoardInput {
  private press: Press | undefined;
  private looking: PlaceElement | undefined;
  private lastRelease = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly board: Board,
    private readonly listener: BoardListener,
  ) {
    const { element } = board;
    element.addEventListener("pointerdown", (event) => this.down(event));
    element.addEventListener("pointermove", (event) => this.move(event));
    element.addEventListener("pointerleave", (event) => event.isPrimary && this.look(undefined));
    addEventListener("pointerup", (event) => this.release(event));
    addEventListener("pointercancel", (event) => this.release(event));
    element.addEventListener("click", (event) => this.click(event));
    element.addEventListener("contextmenu", (event) => event.preventDefault());
    element.addEventListener("focusin", ({ target }) => {
      const pit = board.placeElementOf(target);
      if (pit?.element.matches(":focus-visible")) this.look(pit);
    });
    element.addEventListener("focusout", () => this.press || this.look(undefined));
    // The pits move from under a resting pointer, which sends no event for that.
    addEventListener("resize", () => {
      if (!this.looking?.element.matches(":focus-visible")) this.look(undefined);
    });
  }

  /** The place under the pointer or the keyboard's focus. */
  get lookingAt(): Place | undefined {
    return this.looking?.place;
  }

  /** Moves the focus for an arrow key; from outside the board, to `entry`. False for other keys. */
  steer(key: string, entry: (place: Place) => boolean): boolean {
    const direction = ARROWS[key];
    if (!direction) return false;
    const placeElements = this.board.pressable();
    const current = this.board.placeElementOf(document.activeElement);
    const next = current
      ? this.neighbour(current, direction)
      : (placeElements.find(({ place }) => entry(place)) ?? placeElements[0]);
    next?.element.focus();
    return true;
  }

  private neighbour(
    from: PlaceElement,
    [right, down]: readonly [number, number],
  ): PlaceElement | undefined {
    const { site } = this.board.geometry;
    const origin = site(from.place).bowl;
    const ahead = this.board.pressable().flatMap((pit) => {
      const { x, y } = site(pit.place).bowl;
      const along = (x - origin.x) * right + (y - origin.y) * down;
      const across = Math.abs((x - origin.x) * down + (y - origin.y) * right);
      return along > 1 ? [{ pit, distance: along + across * 3 }] : [];
    });
    return ahead.sort((one, other) => one.distance - other.distance)[0]?.pit;
  }

  private down(event: PointerEvent): void {
    // A second finger is ignored.
    if (!event.isPrimary || event.button !== 0) return;
    const pit = this.listener.press() ? this.board.placeElementOf(event.target) : undefined;
    this.press = { pointer: event.pointerId, since: event.timeStamp, pit };
    pit?.element.classList.add("pressed");
    this.looking = undefined;
    this.look(pit);
  }

  private move(event: PointerEvent): void {
    if (!event.isPrimary) return;
    // A touch keeps its first target, so ask what is under it now.
    const pit = this.board.placeElementOf(document.elementFromPoint(event.clientX, event.clientY));
    if (this.press?.pit && this.press.pit !== pit) {
      this.press.pit.element.classList.remove("pressed");
      this.press.pit = undefined;
    }
    this.look(pit);
  }

  private release(event: PointerEvent): void {
    if (event.pointerId !== this.press?.pointer) return;
    const { pit, since } = this.press;
    this.press = undefined;
    this.lastRelease = event.timeStamp;
    pit?.element.classList.remove("pressed");
    if (event.pointerType !== "mouse") this.look(undefined);
    const gesture = event.timeStamp - since < LONG_HOLD_MS ? "tap" : "hold";
    if (pit && event.type === "pointerup") this.listener.choose(pit.place, gesture);
  }

  /** Keys and screen readers click without a pointer. A pointer's own click is already dealt with. */
  private click(event: MouseEvent): void {
    const followsPointer = event.detail > 0 && event.timeStamp - this.lastRelease < LONG_HOLD_MS;
    const pit = this.board.placeElementOf(event.target);
    if (pit && !followsPointer && this.listener.press()) this.listener.choose(pit.place, "tap");
  }

  private look(pit: PlaceElement | undefined): void {
    if (pit === this.looking) return;
    this.looking = pit;
    this.listener.look(pit?.place);
  }
}
