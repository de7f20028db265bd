import type { App } from "../../app/app";
import { openMenuSheet } from "../../kit/sheet";
import { t } from "../../locales";

export function openMenu(app: App): void {
  const { rules } = app.client.view.line;
  openMenuSheet(
    t("menu"),
    { action: "records", icon: "trophy", label: t("records"), run: () => app.go("records") },
    { action: "solve", icon: "hint", label: t("solvePosition"), run: () => app.go("solve") },
    { action: "help", icon: "book", label: t("help"), run: () => app.go("help", rules) },
    { action: "settings", icon: "sliders", label: t("settings"), run: () => app.go("settings") },
  );
}
