// A player at their store: face, score, name, and what they are doing.

import type { Side } from "../generated/Side";
import { fill, html, setAttributes, setText } from "../kit/dom";
import { shrinkToFit } from "../kit/fit";
import { type Box, position } from "./geometry";
import { pictogram } from "./pictograms";

const DISPLAY_FONT = '"Bree Serif"';

export class Plate {
  readonly element: HTMLElement;
  private readonly emblem = pictogram("person");
  private readonly face = html("span", { class: "portrait" }, this.emblem);
  private readonly score = html("span", { class: "score" });
  private readonly name = html("span", { class: "name" });
  private readonly status = html("span", { class: "status" });

  constructor(side: Side) {
    const parts = [this.face, this.name, " ", this.score, " ", this.status];
    this.element = html("p", { class: "plate", "data-side": side }, ...parts);
    // The display typeface may come later than the first board.
    void document.fonts.load(`1em ${DISPLAY_FONT}`).then(
      () => this.fitName(),
      () => {},
    );
  }

  arrange(box: Box): void {
    const { width, height } = box;
    // A short line leaves a name too little room, so it is kept for plates too low for two rows.
    const isLine = width > height * 2.1 && (height < 54 || width > 160);
    const faceSize = Math.min(height * (isLine ? 0.8 : 0.45), width * (isLine ? 0.2 : 0.37));
    position(this.element, box);
    this.element.dataset.layout = isLine ? "line" : height < 74 || width < 76 ? "small" : "full";
    this.element.style.setProperty("--portrait", `${faceSize}px`);
    this.element.style.setProperty("--plate", `${width}px`);
    this.fitName();
  }

  showPlayer(name: string, face: Element = this.emblem): void {
    if (!face.isEqualNode(this.face.firstChild)) fill(this.face, face);
    // On a line of its own, the 2 of "Player 2" would be taken for a score.
    const shown = name.replace(/ (?=\d)/g, "\u00a0");
    if (shown === this.name.textContent) return;
    setText(this.name, shown);
    this.fitName();
  }

  showWins(wins: number | undefined): void {
    setAttributes(this.face, { "data-wins": wins });
  }

  showScore(stones: number): void {
    setText(this.score, String(stones));
  }

  showStatus(status: string): void {
    setText(this.status, status);
  }

  /** A name shrinks first, and breaks inside a word only if it must. It is never cut short. */
  private fitName(): void {
    const { name } = this;
    name.classList.remove("broken");
    shrinkToFit(name, 0.4);
    if (name.scrollWidth <= name.clientWidth + 1) return;
    name.classList.add("broken");
    shrinkToFit(name, 0.4);
  }
}
