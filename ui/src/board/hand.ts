// The handful that is carried round the board. It moves as one element, however many it holds.

import { html } from "../kit/dom";
import type { Point } from "./geometry";
import { handfulSpot, handfulWidth } from "./scatter";
import { between, pointBetween, type Stone } from "./stones";

const HELD_SCALE = 1.18;

export class Hand {
  private readonly element = html("div", { class: "hand" });
  private readonly palm = html("div", { class: "palm" });
  private held: Stone[] = [];
  private at: Point = { x: 0, y: 0 };

  constructor(private readonly table: HTMLElement) {
    this.element.append(this.palm);
    table.append(this.element);
  }

  /** Takes up stones at `at`. The function returned draws them together, from 0 to 1. */
  gather(stones: Stone[], at: Point, stoneSize: number): (share: number) => void {
    this.held = stones;
    this.moveTo(at);
    this.showPalm();
    const paths = stones.map((stone, index) => {
      const from = { ...stone.pose, x: stone.pose.x - at.x, y: stone.pose.y - at.y };
      this.element.append(stone.element);
      stone.moveTo(from);
      return { stone, from, to: { ...handfulSpot(index, stoneSize), scale: HELD_SCALE } };
    });
    return (share) => {
      for (const { stone, from, to } of paths) stone.moveTo(between(from, to, share));
    };
  }

  /** Lets go of one stone, which stays where it is until it is moved. */
  release(): Stone | undefined {
    const stone = this.held.pop();
    if (!stone) return undefined;
    const { x, y, scale } = stone.pose;
    this.table.append(stone.element);
    stone.moveTo({ x: x + this.at.x, y: y + this.at.y, scale });
    this.showPalm();
    return stone;
  }

  /** The function returned carries the hand from here to `target`, from 0 to 1. */
  carry(target: () => Point): (share: number) => void {
    const from = this.at;
    return (share) => this.moveTo(pointBetween(from, target(), share));
  }

  private moveTo(at: Point): void {
    this.at = at;
    this.element.style.transform = `translate(${at.x.toFixed(1)}px,${at.y.toFixed(1)}px)`;
  }

  private showPalm(): void {
    this.element.classList.toggle("holding", this.held.length > 0);
    this.palm.style.transform = `scale(${handfulWidth(this.held.length).toFixed(2)})`;
  }
}
