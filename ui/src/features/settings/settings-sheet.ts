import type { App } from "../../app/app";
import { openLiveSheet } from "../../app/live-sheet";
import type { Preferences } from "../../generated/Preferences";
import { buttonRow, choice, forKeyboards, textButton, toggle } from "../../kit/controls";
import type { Child } from "../../kit/dom";
import { labels, t } from "../../locales";
import { installSection } from "./install-section";
import { languageRow } from "./language-sheet";
import { materialChoice } from "./materials";
import { transferSection, undoImportRow } from "./transfer";

export function openSettings(app: App): void {
  const { client } = app;
  const transfer = transferSection(client);
  const set =
    <Name extends keyof Preferences>(name: Name) =>
    (value: Preferences[Name]): unknown =>
      client.prefer(() => ({ [name]: value }));
  const materials = materialChoice(async (material) => {
    await set("material")(material);
    app.stage.feedback.give("pit");
  });
  const draw = ({
    material,
    uprightBoard,
    speed,
    theme,
    preview,
    sound,
    haptics,
    shortcuts,
    largePrint = false,
  }: Preferences): Child[] => [
    toggle("large-print", [t("largePrint"), t("largePrintNote")], largePrint, set("largePrint")),
    materials(material),
    !largePrint &&
      toggle("on-end", [t("standOnEnd"), t("standOnEndNote")], uprightBoard === "columns", (on) =>
        set("uprightBoard")(on ? "columns" : "trays"),
      ),
    choice({
      action: "speed",
      label: t("speed"),
      options: labels(["slow", "normal", "fast", "instant"], (name) => `speed-${name}`),
      chosen: speed,
      choose: set("speed"),
    }),
    choice({
      action: "theme",
      label: t("theme"),
      options: labels(["system", "light", "dark"], (name) => `theme-${name}`),
      chosen: theme,
      choose: set("theme"),
    }),
    languageRow(app),
    toggle("preview", [t("preview"), t("previewNote")], preview, set("preview")),
    toggle("sound", [t("sound")], sound, set("sound")),
    client.host.vibrate && toggle("haptics", [t("haptics")], haptics, set("haptics")),
    forKeyboards(
      toggle("shortcuts", [t("shortcuts"), t("shortcutsNote")], shortcuts, set("shortcuts")),
    ),
    transfer,
    undoImportRow(client),
  ];
  openLiveSheet(
    client,
    t("settings"),
    (view) => [view.preferences, view.lastImport],
    (view, sheet) => [
      ...draw(view.preferences),
      client.host.webApp && installSection(client.host.webApp, sheet.signal),
      buttonRow(textButton("about", t("about"), () => app.go("about"))),
    ],
  );
}
