// The result, beside the final board.

import type { App } from "../app";
import type { GameResult } from "../generated/GameResult";
import type { View } from "../generated/View";
import { buttonRow, textButton } from "../kit/controls";
import { html } from "../kit/dom";
import { seatsFor } from "../players";
import { shareDaily } from "../share";
import { text } from "../text";
import { openReview } from "./review";

function headline({ game, preferences, board }: View, { margin }: GameResult): [string, string] {
  const title = text.resultTitle(seatsFor(game.level, preferences), margin);
  return [title, text.score(board.bottom.store, board.top.store)];
}

export function resultSentence(view: View, result: GameResult): string {
  return text.resultSentence(...headline(view, result), text.resultRecord(view.game, result));
}

async function swapPlayers({ client, stage }: App): Promise<void> {
  await client.prefer(({ names: [first, second] }) => ({ names: [second, first] }));
  if (!(await client.send("restart", { revision: client.revision }))) return;
  const { preferences } = client.view;
  stage.voice.say(text.swapped(seatsFor(null, preferences), preferences.names.some(Boolean)));
}

export function resultPanel(app: App, result: GameResult): HTMLElement {
  const { client } = app;
  const { game, line, daily, preferences } = client.view;
  const { day } = result;
  const [title, score] = headline(client.view, result);
  const again =
    game.mode === "daily" && game.dealt !== daily.today ? text.playToday : text.playAgain;
  return html(
    "div",
    { class: "result card" },
    html("h2", {}, title, " ", html("span", {}, score)),
    html("p", { class: result.newBest ? "note best" : "note" }, text.resultRecord(game, result)),
    buttonRow(
      textButton(
        "again",
        again,
        () => client.send("restart", { revision: client.revision }),
        "primary",
      ),
      textButton("review", text.review, () =>
        openReview(app, line, game.level, seatsFor(game.level, preferences)),
      ),
      day && textButton("share", text.share, () => shareDaily(client.host, game.dealt, day)),
      !game.level && textButton("swap", text.swapPlayers, () => swapPlayers(app)),
    ),
  );
}
