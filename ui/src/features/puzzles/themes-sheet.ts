// The player's progress, and the themes to pick from.

import type { Client } from "../../app/client";
import type { PuzzleGame } from "../../generated/PuzzleGame";
import type { PuzzleTheme } from "../../generated/PuzzleTheme";
import type { PuzzleView } from "../../generated/PuzzleView";
import type { ThemeView } from "../../generated/ThemeView";
import { button, mainButton, note, section, titled } from "../../kit/controls";
import { html, setAttributes } from "../../kit/dom";
import { icon } from "../../kit/icons";
import { hasOpenSheet, openSheet } from "../../kit/sheet";
import { t } from "../../locales";
import { idea } from "./words";
import { workedExample } from "./worked-example";

type Pick = (theme: PuzzleTheme | null) => unknown;

function openTheme(game: PuzzleGame, view: ThemeView, pick: Pick): void {
  const sheet = openSheet(t(`puzzleTheme-${view.theme}`));
  sheet.show(
    html("p", {}, idea(game, view.theme)),
    view.example && section(t("puzzleExample"), workedExample(view, sheet.signal)),
    mainButton("play-theme", t("playTheme"), () => pick(view.theme)),
  );
}

export async function openThemes(
  client: Client,
  { game, player }: PuzzleView,
  pick: Pick,
): Promise<void> {
  const themes = await client.ask("list_puzzle_themes", {});
  if (!themes || hasOpenSheet()) return;
  const row = (view: ThemeView | null, label: HTMLElement): HTMLElement => {
    const theme = view?.theme ?? null;
    const run = (): unknown => (view ? openTheme(game, view, pick) : pick(null));
    const isPicked = theme === player.theme;
    const sign = icon(isPicked ? "check" : "next");
    const element = button(`theme-${theme ?? "all"}`, run, { class: "row" }, label, sign);
    setAttributes(element, { "aria-current": isPicked });
    return element;
  };
  const rows = themes.map((view) => {
    const { theme, solved, puzzles } = view;
    const progress = solved > 0 && t("puzzlesSolvedOf", { solved, puzzles });
    return row(view, titled(t(`puzzleTheme-${theme}`), progress));
  });
  const rating = player.ratings[game];
  const solved = themes.reduce((sum, theme) => sum + theme.solved, 0);
  openSheet(t("puzzles")).show(
    rating !== undefined && note(t("puzzleProgress", { rating, solved })),
    html("div", { class: "rows" }, row(null, titled(t("allThemes"), t("allThemesNote"))), ...rows),
  );
}
