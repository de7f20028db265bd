// The stones. Each keeps its colour for good, and its spot for as long as it lies in a hollow.

import type { Place } from "../generated/Place";
import { html } from "../kit/dom";
import type { Geometry, Point } from "./geometry";
import { allPlaces, type Counts, keyOf, type PlaceKey, stonesIn } from "./places";
import { reach, restingSpots } from "./scatter";

const COLOURS = ["blue", "amber", "green", "red", "pearl"] as const;

export interface Pose extends Point {
  scale: number;
}

function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

export function pointBetween(from: Point, to: Point, share: number): Point {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}

export function between(from: Pose, to: Pose, share: number): Pose {
  return { ...pointBetween(from, to, share), scale: mix(from.scale, to.scale, share) };
}

export class Stone {
  readonly element: HTMLElement;
  pose: Pose = { x: 0, y: 0, scale: 1 };

  constructor(serial: number) {
    const colour = COLOURS[serial % COLOURS.length];
    this.element = html("div", { class: `stone ${colour} cut-${serial % 3}` });
  }

  moveTo(pose: Pose): void {
    this.pose = pose;
    const { x, y, scale } = pose;
    this.element.style.transform = `translate(${x.toFixed(1)}px,${y.toFixed(1)}px) scale(${scale.toFixed(2)})`;
  }

  raise(): void {
    this.element.style.zIndex = "";
    this.element.classList.add("airborne");
  }

  rest(pose: Pose, heightInPile: number): void {
    this.moveTo(pose);
    this.element.style.zIndex = String(heightInPile);
    this.element.classList.remove("airborne");
  }
}

/** A stone that belongs to a pile and has yet to be drawn there. */
export interface Arrival {
  stone: Stone;
  /** Asked for on every frame, because the device may turn while the stone flies. */
  target(): Pose;
  land(): void;
}

class Pile {
  readonly stones: Stone[] = [];
  private spots: Point[] = [];
  private scatteredFor: Geometry | undefined;
  private source: Generator<Point, never> | undefined;

  constructor(
    private geometry: Geometry,
    private readonly place: Place,
    private readonly seed: number,
  ) {}

  /** The pile keeps its shape, unless the board has turned from tall to wide or back. */
  arrange(geometry: Geometry): void {
    if (geometry.shape !== this.geometry.shape) this.source = undefined;
    this.geometry = geometry;
    for (const [index, stone] of this.stones.entries()) stone.moveTo(this.spot(index));
  }

  /** Returns the stone's index. A pile that starts anew is scattered for the board as it is now. */
  push(stone: Stone): number {
    if (this.stones.length === 0 && this.scatteredFor !== this.geometry) this.source = undefined;
    return this.stones.push(stone) - 1;
  }

  spot(index: number): Pose {
    const { hollow } = this.geometry.site(this.place);
    if (!this.source) {
      this.source = restingSpots(hollow, this.geometry.stone, this.seed);
      this.spots = [];
      this.scatteredFor = this.geometry;
    }
    let spot = this.spots[index];
    while (!spot) {
      this.spots.push(this.source.next().value);
      spot = this.spots[index];
    }
    const { x, y } = reach(hollow, this.geometry.stone);
    return { x: hollow.x + spot.x * x, y: hollow.y + spot.y * y, scale: 1 };
  }
}

export class Stones {
  readonly element = html("div", { class: "stones", "aria-hidden": true });
  private readonly piles = new Map<PlaceKey, Pile>();
  private loose: Stone[] = [];
  private pits = 0;
  private made = 0;

  /** Lays the piles out anew. If the number of pits changes, their stones wait for `match`. */
  arrange(geometry: Geometry, pits: number): void {
    if (pits !== this.pits) {
      this.loose.push(...[...this.piles.values()].flatMap((pile) => pile.stones));
      this.piles.clear();
      this.pits = pits;
    }
    allPlaces(pits).forEach((place, seed) => {
      const pile = this.piles.get(keyOf(place)) ?? new Pile(geometry, place, seed);
      this.piles.set(keyOf(place), pile);
      pile.arrange(geometry);
    });
  }

  countIn(place: Place): number {
    return this.pile(place).stones.length;
  }

  takeAll(place: Place): Stone[] {
    return this.pile(place).stones.splice(0);
  }

  add(stone: Stone, place: Place): Arrival {
    const pile = this.pile(place);
    const index = pile.push(stone);
    const target = (): Pose => pile.spot(index);
    const land = (): void => stone.rest(target(), index + 1);
    return { stone, target, land };
  }

  /** Makes the piles equal `counts`, moving as few stones as it can. Returns those that must move. */
  match(counts: Counts): Arrival[] {
    const places = allPlaces(this.pits);
    const surplus = places.flatMap((place) =>
      this.pile(place).stones.splice(stonesIn(counts, place)),
    );
    const spare = [...this.loose.splice(0), ...surplus];
    const arrivals: Arrival[] = [];
    for (const place of places) {
      while (this.countIn(place) < stonesIn(counts, place)) {
        const stone = spare.pop();
        if (stone) arrivals.push(this.add(stone, place));
        else this.add(this.create(), place).land();
      }
    }
    for (const stone of spare) stone.element.remove();
    return arrivals;
  }

  private create(): Stone {
    const stone = new Stone(this.made++);
    this.element.append(stone.element);
    return stone;
  }

  private pile(place: Place): Pile {
    const pile = this.piles.get(keyOf(place));
    if (!pile) throw new Error(`This board has no ${keyOf(place)}`);
    return pile;
  }
}
