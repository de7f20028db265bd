// The player's progress, and the themes to pick from.

import type { Client } from "../../app/client";
import type { PuzzleSummary } from "../../generated/PuzzleSummary";
import type { PuzzleTheme } from "../../generated/PuzzleTheme";
import type { ThemeView } from "../../generated/ThemeView";
import { button, mainButton, note, section, titled } from "../../kit/controls";
import { html, setAttributes } from "../../kit/dom";
import { icon } from "../../kit/icons";
import { hasOpenSheet, openSheet } from "../../kit/sheet";
import { t } from "../../locales";
import { workedExample } from "./worked-example";

type Pick = (theme: PuzzleTheme | null) => unknown;

function openTheme(view: ThemeView, pick: Pick): void {
  const sheet = openSheet(t(`puzzleTheme-${view.theme}`));
  sheet.show(
    html("p", {}, t(`puzzleIdea-${view.theme}`)),
    section(t("puzzleExample"), workedExample(view, sheet.signal)),
    mainButton("play-theme", t("playTheme"), () => pick(view.theme)),
  );
}

export async function openThemes(client: Client, player: PuzzleSummary, pick: Pick): Promise<void> {
  const themes = await client.ask("list_puzzle_themes", {});
  if (!themes || hasOpenSheet()) return;
  const row = (view: ThemeView | null, label: HTMLElement): HTMLElement => {
    const theme = view?.theme ?? null;
    const run = (): unknown => (view ? openTheme(view, pick) : pick(null));
    const isPicked = theme === player.theme;
    const sign = icon(isPicked ? "check" : "next");
    const element = button(`theme-${theme ?? "all"}`, run, { class: "row" }, label, sign);
    setAttributes(element, { "aria-current": isPicked });
    return element;
  };
  const rows = themes.map((view) => {
    const { theme, solved, puzzles } = view;
    return row(view, titled(t(`puzzleTheme-${theme}`), t("puzzlesSolvedOf", { solved, puzzles })));
  });
  const { rating, isRated, solved } = player;
  openSheet(t("puzzles")).show(
    isRated && note(t("puzzleProgress", { rating, solved })),
    html("div", { class: "rows" }, row(null, titled(t("allThemes"), t("allThemesNote"))), ...rows),
  );
}
