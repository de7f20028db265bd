// The caption under the board, and what a screen reader is told.

import { selfContained } from "../kit/control-ages";
import { byId, type Child, fill, html } from "../kit/dom";
import { shrinkToFit } from "../kit/fit";

/** At instant speed the computer's whole turn arrives at once, and none of it may be lost. */
const KEPT_ANNOUNCEMENTS = 100;

const BRIEF_MS = 4000;
const LEAST_SHRINK = 0.6;

export class Voice {
  private readonly element = byId("caption");
  /** The same words, for the player across the table. */
  private readonly far = byId("far-caption");
  private readonly log = selfContained(byId("announcer"));
  private standing: Child = "";
  private timer: number | undefined;
  private shown: Child = "";

  constructor() {
    for (const element of [this.element, this.far])
      new ResizeObserver(() => shrinkToFit(element, LEAST_SHRINK)).observe(element);
  }

  /** Stays until the next caption. */
  caption(content: Child): void {
    this.standing = content;
    this.showBriefly(undefined);
  }

  /** Covers the caption for a while; `undefined` brings it back. */
  showBriefly(sentence: string | undefined): void {
    clearTimeout(this.timer);
    const content = sentence ?? this.standing;
    if (content === this.shown) return;
    this.shown = content;
    fill(this.element, content && (typeof content === "string" ? html("p", {}, content) : content));
    fill(this.far, typeof content === "string" && html("p", {}, content));
    if (content) for (const element of [this.element, this.far]) shrinkToFit(element, LEAST_SHRINK);
  }

  /** Each gets a node of its own, so that the same sentence twice is read twice. */
  announce(sentence: string): void {
    this.log.append(html("p", {}, sentence));
    if (this.log.childElementCount > KEPT_ANNOUNCEMENTS) this.log.firstElementChild?.remove();
  }

  /** A remark in passing, after which the caption comes back. */
  sayBriefly(sentence: string): void {
    this.showBriefly(sentence);
    this.announce(sentence);
    this.timer = window.setTimeout(() => this.showBriefly(undefined), BRIEF_MS);
  }

  clear(): void {
    this.caption("");
    fill(this.log);
  }

  say(sentence: string): void {
    this.caption(sentence);
    this.announce(sentence);
  }
}
