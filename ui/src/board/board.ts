// Draws the board. It knows no rule: counts, legal pits and marks arrive as data.

import type { Analysis } from "../generated/Analysis";
import type { BoardView } from "../generated/BoardView";
import type { Place } from "../generated/Place";
import type { Side } from "../generated/Side";
import { selfContained } from "../kit/control-ages";
import { fill, html, setAttributes, svg } from "../kit/dom";
import { carve } from "./carving";
import { flourish } from "./flourish";
import { type Geometry, layOut, position } from "./geometry";
import { Hand } from "./hand";
import { placeLabel } from "./labels";
import { DEFAULT_MATERIAL } from "./materials";
import type { Material } from "./materials/material";
import { type Mark, PlaceElement } from "./place-element";
import { allPlaces, keyOf, type PlaceKey, SIDES, samePlace, stonesIn } from "./places";
import { Plate } from "./plate";
import type { Seats } from "./players";
import { Sign } from "./sign";
import { type Arrival, Stones } from "./stones";

export type Marks = readonly (readonly [Place, Mark])[];

export interface Scene {
  /** Why no pit can be sown, where the board does not show it. */
  refusal?: string | undefined;
  board: BoardView;
  seats: Seats;
  /** Square pictures. A side without one gets the emblem of a person. */
  faces?: Partial<Record<Side, Element>>;
  /** The games that each has won in this sitting. */
  wins?: Record<Side, number> | undefined;
  marks?: Marks;
  /** Each pit's margin, for the side to move. */
  analysis?: Analysis | undefined;
  /** A word or two on a pit, in place of a margin. A screen reader must be told in another way. */
  tags?: readonly (readonly [Place, string])[];
  /** Every pit and store can be chosen. */
  editable?: boolean;
  /** The top player sits across the device, and what is theirs is turned toward them. */
  faceToFace?: boolean;
}

/** What the player has chosen, whatever the scene. */
export interface Look {
  material: Material;
  columns: boolean;
  largePrint: boolean;
  directionMarks: boolean;
}

export const DEFAULT_LOOK: Look = {
  material: DEFAULT_MATERIAL,
  columns: false,
  largePrint: false,
  directionMarks: true,
};

export class Board {
  readonly stones = new Stones(DEFAULT_LOOK.material);
  readonly hand = new Hand(this.stones.element);
  readonly sign = new Sign();
  readonly plates = { bottom: new Plate("bottom"), top: new Plate("top") };
  /** Lies over the pits, between the stores. */
  readonly overlay = html("div", { class: "overlay" });
  geometry: Geometry;
  pits = 6;

  private readonly frame = html("div", { class: "frame" });
  private readonly surface = html("canvas", { "aria-hidden": true });
  private readonly direction = svg("svg", { class: "direction", "aria-hidden": true });
  private readonly placeLayer = html("div");
  private placeElements = new Map<PlaceKey, PlaceElement>();
  private look = DEFAULT_LOOK;
  private editable = false;
  private faceToFace = false;
  private storesAreSown = true;
  private marks: Marks = [];

  /** A miniature is only looked at: it has no buttons, names or faces. */
  constructor(
    readonly element: HTMLElement,
    private readonly miniature = false,
  ) {
    this.frame.append(
      html("div", { class: "slab" }, this.surface),
      this.direction,
      this.plates.top.element,
      this.placeLayer,
      this.plates.bottom.element,
      this.sign.trails,
      this.stones.element,
      this.sign.disc,
      this.overlay,
    );
    const { stones, sign, plates } = this;
    [stones.element, sign.disc, sign.trails, plates.top.element, plates.bottom.element].forEach(
      selfContained,
    );
    if (miniature) setAttributes(this.frame, { "aria-hidden": true });
    element.classList.add("board");
    // Stones go round the same way in every language.
    element.dir = "ltr";
    this.geometry = this.measure();
    new ResizeObserver(() => this.arrange()).observe(element);
  }

  /** Shows `scene` but for the stones that have to move, which it returns. */
  draw(scene: Scene): Arrival[] {
    const { board, seats, faces, marks = [], tags = [], analysis } = scene;
    this.prepare(scene);
    for (const placeElement of this.placeElements.values()) {
      const { place } = placeElement;
      const stones = stonesIn(board, place);
      const valued = place.side === board.turn ? analysis : undefined;
      const verdict = valued?.pits.find(({ pit }) => pit === place.pit)?.verdict;
      const enabled = this.editable || board.moves.some(({ from }) => samePlace(from, place));
      placeElement.describe(placeLabel(seats, place, stones, verdict), enabled);
      placeElement.showBadge(
        verdict,
        verdict !== undefined && verdict.margin === valued?.verdict.margin,
        tags.find(([tagged]) => samePlace(tagged, place))?.[1],
      );
      placeElement.element.classList.toggle("to-move", place.side === board.turn);
      this.showCount(place, stones);
    }
    for (const side of SIDES) {
      const plate = this.plates[side];
      plate.showPlayer(seats[side].name, faces?.[side]);
      plate.showWins(scene.wins?.[side]);
      plate.element.classList.toggle("to-move", side === board.turn);
    }
    const isCleared = SIDES.every((side) => board[side].pits.every((stones) => stones === 0));
    this.frame.classList.toggle("finished", isCleared && !this.editable);
    setAttributes(this.frame, { "data-turn": board.turn });
    setAttributes(this.element, { "data-position": board.position });
    const lastTurn = board.last ? board.lastTurn : [];
    this.setMarks([...lastTurn.map((pit) => [pit, "last"] as const), ...marks]);
    return this.stones.match(board);
  }

  setLook(look: Look): void {
    const { material, columns, largePrint } = this.look;
    this.look = look;
    this.direction.classList.toggle("faded", !look.directionMarks);
    if (look.material !== material) this.stones.paint(look.material);
    const isSame = look.material === material && look.columns === columns;
    if (!isSame || look.largePrint !== largePrint) this.arrange();
  }

  showCount(place: Place, stones: number): void {
    if (place.pit === null) this.plates[place.side].showScore(stones);
    else this.placeElements.get(keyOf(place))?.showCount(stones);
  }

  /** A later mark on the same place wins. */
  setMarks(marks: Marks): void {
    this.marks = marks;
    this.overlayMarks([]);
  }

  /** Marks that pass, such as a preview, over those of the scene. */
  overlayMarks(passing: Marks): void {
    const marks = new Map([...this.marks, ...passing].map(([place, mark]) => [keyOf(place), mark]));
    for (const [key, placeElement] of this.placeElements) placeElement.mark(marks.get(key));
  }

  celebrate(side: Side): void {
    flourish(this.frame, this.geometry, this.look.material, side);
  }

  placeElementOf(target: EventTarget | null): PlaceElement | undefined {
    return this.pressable().find(
      ({ element }) => target instanceof Node && element.contains(target),
    );
  }

  pressable(): PlaceElement[] {
    return [...this.placeElements.values()].filter(
      ({ element }) => element instanceof HTMLButtonElement,
    );
  }

  /** Builds the pits and stores anew, if `scene` needs others than the last. */
  private prepare({ board, editable = false, faceToFace = false }: Scene): void {
    const pits = board.bottom.pits.length;
    const isSame =
      pits === this.pits && editable === this.editable && faceToFace === this.faceToFace;
    if (isSame && board.storesAreSown === this.storesAreSown && this.placeElements.size > 0) return;
    this.storesAreSown = board.storesAreSown;
    this.frame.classList.toggle("flat-stores", !board.storesAreSown);
    this.pits = pits;
    this.editable = editable;
    this.faceToFace = faceToFace;
    const placeElements = allPlaces(pits).map(
      (place) => new PlaceElement(place, !this.miniature && (editable || place.pit !== null)),
    );
    this.placeElements = new Map(placeElements.map((one) => [keyOf(one.place), one]));
    this.frame.classList.toggle("editable", editable);
    this.frame.classList.toggle("across", faceToFace);
    fill(this.placeLayer, ...placeElements.map(({ element }) => element));
    fill(this.element, this.frame);
    this.arrange();
  }

  private measure(): Geometry {
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    const room = {
      width: Math.max(this.element.clientWidth, 120),
      height: Math.max(this.element.clientHeight, 90),
      textScale: this.miniature ? 1 : Math.max(rem / 16, 1),
      columns: this.look.columns,
      largePrint: this.look.largePrint && !this.miniature,
      faceToFace: this.faceToFace,
      miniature: this.miniature,
    };
    return layOut(room, this.pits);
  }

  private arrange(): void {
    if (this.placeElements.size === 0) return;
    const geometry = this.measure();
    const { frame } = this;
    this.geometry = geometry;
    this.sign.reset();
    frame.dataset.shape = geometry.shape;
    const {
      width,
      height,
      corner,
      stone,
      countSize: count,
      countText: digits,
      markSize: mark,
    } = geometry;
    const sizes = { width, height, corner, stone, count, digits, "mark-size": mark };
    for (const [name, pixels] of Object.entries(sizes)) {
      frame.style.setProperty(`--${name}`, `${pixels}px`);
    }
    frame.style.setProperty("--slab-edge", this.look.material.edge);
    const carved = allPlaces(this.pits).filter(({ pit }) => pit !== null || this.storesAreSown);
    const bowls = carved.map((place) => geometry.site(place).bowl);
    carve(this.surface, geometry, bowls, this.look.material);
    for (const one of this.placeElements.values()) one.arrange(geometry.site(one.place));
    for (const side of SIDES) this.plates[side].arrange(geometry.plate(side));
    position(this.overlay, geometry.middle);
    fill(this.direction, svg("path", { d: geometry.direction }));
    this.stones.arrange(geometry, this.pits);
  }
}
