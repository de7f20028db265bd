import type { App } from "../app";
import type { Rules } from "../generated/Rules";
import { buttonRow, section, textButton } from "../kit/controls";
import { html } from "../kit/dom";
import { openSheet } from "../kit/sheet";
import { TutorialScreen } from "../screens/tutorial";
import { text } from "../text";

function topics(list: readonly (readonly [string, string])[], kind: string): HTMLElement {
  const entries = list.flatMap(([title, body]) => [html("dt", {}, title), html("dd", {}, body)]);
  return html("dl", { class: kind }, ...entries);
}

export function openHelp(app: App, rules: Rules): void {
  const sheet = openSheet(text.help);
  const learn = (): void => {
    app.backToGame();
    app.open(new TutorialScreen(app));
  };
  sheet.show(
    topics(text.howToPlay(rules), "topics"),
    buttonRow(textButton("tutorial", text.takeTutorial, learn)),
    section(text.tipsTitle, topics(text.tips(rules), "topics")),
    section(text.keysTitle, topics(text.keys, "keys")),
  );
}
