// A review's findings as a list.

import type { App } from "../app";
import type { Mistake } from "../generated/Mistake";
import type { Review } from "../generated/Review";
import type { Study } from "../generated/Study";
import { button, buttonRow, note, textButton, titled } from "../kit/controls";
import { html } from "../kit/dom";
import { openSheet } from "../kit/sheet";
import { type Seats, text } from "../text";
import { shareButtons } from "./game-text";

interface Actions {
  goTo(ply: number): void;
  analyse(): unknown;
}

export function openMistakes(
  app: App,
  study: Study,
  seats: Seats,
  review: Review,
  actions: Actions,
): void {
  const sheet = openSheet(text.mistakes);
  const { mistakes, turningPoint, complete } = review;
  const row = (mistake: Mistake): HTMLElement => {
    const visit = (): void => {
      sheet.close();
      actions.goTo(mistake.ply);
    };
    const label = titled(text.mistakeTitle(seats, mistake), text.mistakeDetail(mistake));
    const tag = mistake.ply === turningPoint && html("span", { class: "tag" }, text.turningPoint);
    return button(`mistake-${mistake.ply}`, visit, { class: "row" }, label, tag);
  };
  sheet.show(
    !complete && note(text.stillReviewing),
    complete &&
      turningPoint === null &&
      note(mistakes.length > 0 ? text.noTurningPoint : text.noMistakes),
    mistakes.length > 0 && html("div", { class: "rows" }, ...mistakes.map(row)),
    buttonRow(textButton("analyse", text.openInAnalysis, actions.analyse)),
    shareButtons(app.client.host, study),
  );
}
