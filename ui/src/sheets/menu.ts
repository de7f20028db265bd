import type { App } from "../app";
import { button } from "../kit/controls";
import { html } from "../kit/dom";
import { type IconName, icon } from "../kit/icons";
import { openSheet } from "../kit/sheet";
import { toast } from "../kit/toast";
import { CLASSIC_START } from "../rule-sets";
import { AnalysisScreen } from "../screens/analysis";
import { text } from "../text";
import { openHelp } from "./help";
import { openModes } from "./modes";
import { openRecords } from "./records";
import { openSettings } from "./settings";

async function openAnalysis(app: App): Promise<void> {
  const { game, line, result } = app.client.view;
  // A shared daily result says whether it had help, and the analysis board would not be counted.
  const isWithheld = game.mode === "daily" && !result;
  const study = await app.client.ask("study", { line: isWithheld ? CLASSIC_START : line });
  if (!study) return;
  app.open(new AnalysisScreen(app, study));
  if (isWithheld) toast(text.dailyNotAnalysed);
}

export function openMenu(app: App): void {
  const sheet = openSheet(text.menu);
  const entry = (
    action: string,
    name: IconName,
    label: string,
    open: () => unknown,
  ): HTMLElement => {
    const run = (): void => {
      sheet.close();
      open();
    };
    return button(
      action,
      run,
      { class: "row" },
      icon(name),
      html("span", { class: "titled" }, label),
    );
  };
  sheet.show(
    html(
      "div",
      { class: "rows" },
      entry("modes", "board", text.chooseGame, () => openModes(app)),
      entry("records", "trophy", text.records, () => openRecords(app)),
      entry("analysis", "graph", text.analysisBoard, () => openAnalysis(app)),
      entry("help", "book", text.help, () => openHelp(app, app.client.view.line.rules)),
      entry("settings", "sliders", text.settings, () => openSettings(app.client)),
    ),
  );
}
