// What every screen plays on: the board, the players, the caption, the panel and the toolbar.

import { Latest } from "../async";
import type { Board, Marks, Scene } from "../board/board";
import { Choreography, glide } from "../board/choreography";
import { BoardInput, type Gesture } from "../board/input";
import { RATES } from "../board/pace";
import { SIDES, samePlace } from "../board/places";
import { type Beat, Timeline } from "../board/timeline";
import type { MoveEvent } from "../generated/MoveEvent";
import type { Place } from "../generated/Place";
import type { Preferences } from "../generated/Preferences";
import type { Preview } from "../generated/Preview";
import type { Side } from "../generated/Side";
import { button } from "../kit/controls";
import { byId, type Child, refill, setAttributes, setText } from "../kit/dom";
import { shrinkToFit } from "../kit/fit";
import { hasOpenSheet } from "../kit/sheet";
import { sentences, t, watchLanguage } from "../locales";
import type { Feedback } from "./feedback";
import { Header } from "./header";
import { reducedMotion } from "./look";
import {
  eventCaption,
  moveSentence,
  previewCaption,
  refusal,
  turnCaption,
  wholeBoard,
} from "./narration";
import { NoticeBar } from "./notice-bar";
import { Toolbar } from "./toolbar";
import { Turn } from "./turn";
import { Voice } from "./voice";

/** A result that is still too long scrolls. */
const LEAST_RESULT_SHRINK = 0.75;

function previewMarks({ from, path, landing, extraTurn, capture }: Preview): Marks {
  const route: Marks = [...path.map((place) => [place, "path"] as const), [from, "chosen"]];
  if (capture) return [...route, ...capture.pits.map((pit) => [pit, "capture"] as const)];
  return [...route, [landing, extraTurn ? "extraTurn" : "landing"]];
}

export class Stage {
  readonly voice = new Voice();
  readonly notices = new NoticeBar(() => this.busy);
  readonly header = new Header();
  readonly toolbar = new Toolbar(byId("toolbar"));
  /** Gets a pit that can be sown or, on an editable board, any place. */
  onChoose: (place: Place) => unknown = () => {};

  private readonly timeline = new Timeline();
  private readonly input: BoardInput;
  private scene: Scene | undefined;
  private readonly turn = new Turn();
  /** A pit that a long hold has left chosen. */
  private held: Preview | undefined;
  private waiting = false;
  private readonly showings = new Latest();

  constructor(
    private readonly board: Board,
    readonly feedback: Feedback,
    private readonly preferences: () => Preferences,
  ) {
    this.input = new BoardInput(this.board, {
      press: () => this.press(),
      look: (place) => this.preview(place),
      choose: (place, gesture) => this.choose(place, gesture),
    });
    // For screen readers on a phone, which have no B key.
    const unseen = { class: "unseen", tabindex: -1 };
    const readBoard = button("read-board", () => this.readBoard(), unseen);
    board.element.after(readBoard);
    watchLanguage(() => {
      setAttributes(board.element, { "aria-label": t("board") });
      setText(readBoard, t("readBoard"));
      this.voice.clear();
    });
    board.overlay.tabIndex = -1;
    new ResizeObserver(() => this.fitResult()).observe(board.overlay);
    // A hidden page gets no frames, and the game must not wait for them.
    document.addEventListener("visibilitychange", () => document.hidden && this.timeline.finish());
  }

  /** Begins to show something new. The signal aborts when the next thing, or screen, is shown. */
  takeOver(): AbortSignal {
    return this.showings.next();
  }

  /** Ends any animation, and shows `scene`. With `gliding`, stones slide to their new places. */
  draw(scene: Scene, status: string, gliding = false): void {
    this.timeline.finish();
    const { position, turn } = scene.board;
    if (position !== this.scene?.board.position) this.letGo();
    this.turn.noteBoard(position);
    this.scene = scene;
    this.showStatus(status);
    document.body.classList.toggle("face-to-face", Boolean(scene.faceToFace));
    setAttributes(document.body, { "data-turn": turn });
    const arrivals = this.board.draw(scene);
    if (this.held) this.preview(undefined);
    if (arrivals.length > 0) void this.run([glide(arrivals)], gliding && !reducedMotion.matches);
    this.showBusy();
  }

  /** What the side to move is doing. */
  showStatus(status: string): void {
    const mover = this.scene?.board.turn && this.scene.seats[this.scene.board.turn];
    const turn = mover && status === t("yourTurn") ? t("turnOf", mover) : null;
    setAttributes(byId("caption"), { "data-whose-turn": turn });
    for (const side of SIDES) {
      this.board.plates[side].showStatus(side === this.scene?.board.turn ? status : "");
    }
  }

  /** Plays a move from the scene that is drawn, and leaves its caption. Draw the next afterwards. */
  async animate(events: readonly MoveEvent[], byComputer: boolean): Promise<void> {
    const seats = this.scene?.seats;
    if (!seats) return;
    const { voice, turn } = this;
    this.letGo();
    const { pace, earlierPits } = turn.add(events, byComputer);
    const summary = turnCaption(seats, turn.sowings);
    const onStart = (event: MoveEvent): void => {
      const caption = eventCaption(seats, events, event);
      if (caption) voice.caption(caption);
    };
    const listener = { onStart, onImpact: (event: MoveEvent) => this.feedback.of(event) };
    const choreography = new Choreography(this.board, listener, reducedMotion.matches);
    const beats = choreography.beats(
      pace,
      earlierPits.map((pit) => [pit, "last"]),
    );
    // A beat, so that it comes before the caption of whatever cuts the move short.
    const sumUp: Beat = { ms: 0, begin: () => ({ end: () => voice.caption(summary) }) };
    if (this.preferences().speed === "instant") this.feedback.give("pit");
    if (earlierPits.length === 0) voice.caption("");
    voice.announce(moveSentence(seats, events));
    await this.run([...beats, sumUp], true);
  }

  /** A short flourish of stones from the winner's store. */
  celebrate(side: Side): void {
    if (!reducedMotion.matches) this.board.celebrate(side);
  }

  /** Lays a card over the emptied pits, so that the stores stay in sight and nothing moves. */
  showResult(content: Child): void {
    const { overlay } = this.board;
    const isNew = content && overlay.childElementCount === 0;
    if (!(content instanceof Node && content.parentNode === overlay)) refill(overlay, content);
    this.fitResult();
    // Not onto a button, which a last key pressed twice would press.
    if (isNew && !hasOpenSheet()) overlay.focus({ preventScroll: true });
  }

  /** Keeps the board from being played while a command or the computer is at work. */
  setWaiting(waiting: boolean): void {
    if (waiting) this.letGo();
    this.waiting = waiting;
    this.showBusy();
  }

  /** A card below the board, for a whole screen: the board gives up room for it. */
  showPanel(content: Child): void {
    const panel = byId("panel");
    if (!(content instanceof Node && content.parentNode === panel)) refill(panel, content);
    document.body.classList.toggle("has-panel", Boolean(content));
  }

  /** Deals with a key that acts on the board or the toolbar; false for any other. */
  pressKey(key: string): boolean {
    const board = this.scene?.board;
    if (!board) return false;
    if (this.toolbar.pressKey(key)) return true;
    if (/^[1-9]$/.test(key)) {
      const place = { side: board.turn ?? "bottom", pit: Number(key) };
      if (this.press() && place.pit <= this.board.pits) this.choose(place, "tap");
      return true;
    }
    return this.input.steer(key, (place) => this.moveFrom(place) !== undefined);
  }

  readBoard(): void {
    if (this.scene) this.voice.announce(wholeBoard(this.scene.seats, this.scene.board));
  }

  private fitResult(): void {
    const card = this.board.overlay.firstElementChild;
    if (card instanceof HTMLElement) shrinkToFit(card, LEAST_RESULT_SHRINK);
  }

  private get busy(): boolean {
    return this.waiting || this.timeline.running;
  }

  private showBusy(): void {
    const wasBusy = this.board.element.getAttribute("aria-busy") === "true";
    setAttributes(this.board.element, { "aria-busy": this.busy });
    if (!this.busy) this.notices.update();
    // A pit entered while the board was busy gets its path now. Its caption would hide the move's.
    if (wasBusy && !this.busy) queueMicrotask(() => this.preview(this.input.lookingAt, false));
  }

  private async run(beats: Beat[], moving: boolean): Promise<void> {
    const speed = moving && !document.hidden ? this.preferences().speed : "instant";
    const played = this.timeline.play(beats, RATES[speed]);
    this.showBusy();
    await played;
    this.showBusy();
  }

  private press(): boolean {
    this.timeline.hurry();
    return !this.busy;
  }

  private moveFrom(place: Place): Preview | undefined {
    return this.scene?.board.moves.find(({ from }) => samePlace(from, place));
  }

  /** Shows where `place` leads or, with no pit to look at, the pit that is held. */
  private preview(place: Place | undefined, inWords = true): void {
    if (this.timeline.running) return;
    const { held } = this;
    const move = this.busy ? undefined : ((place && this.moveFrom(place)) ?? held);
    const shown = this.preferences().preview ? move : undefined;
    const marks: Marks = held ? [[held.from, "chosen"]] : [];
    this.board.overlayMarks(shown ? previewMarks(shown) : marks);
    const isHeld = move && samePlace(held?.from, move.from);
    const caption = sentences(shown && previewCaption(shown), isHeld && t("pitHeld"));
    if (inWords) this.voice.showBriefly(caption || undefined);
  }

  private letGo(): void {
    if (!this.held) return;
    this.held = undefined;
    this.preview(undefined);
  }

  private choose(place: Place, gesture: Gesture): void {
    const { scene } = this;
    if (!scene || this.busy) return;
    const move = this.moveFrom(place);
    if (scene.editable) {
      this.onChoose(place);
    } else if (!move) {
      this.letGo();
      this.voice.sayBriefly(scene.refusal ?? refusal(scene.seats, scene.board, place));
      this.feedback.give("refuse");
    } else if (gesture === "hold" && !samePlace(this.held?.from, place)) {
      this.held = move;
      this.preview(place);
      this.voice.announce(t("pitHeld"));
    } else {
      this.letGo();
      this.onChoose(place);
    }
  }
}
