import type { Client } from "../client";
import type { Preferences } from "../generated/Preferences";
import { choice, toggle } from "../kit/controls";
import type { Child } from "../kit/dom";
import { text } from "../text";
import { openLiveSheet } from "./live";
import { transferSection } from "./transfer";

export function openSettings(client: Client): void {
  const transfer = transferSection(client);
  const set =
    <Name extends keyof Preferences>(name: Name) =>
    (value: Preferences[Name]): unknown =>
      client.prefer(() => ({ [name]: value }));
  const draw = ({ speed, theme, preview, sound, haptics, shortcuts }: Preferences): Child[] => [
    choice({
      action: "speed",
      label: text.speed,
      options: text.speeds,
      chosen: speed,
      choose: set("speed"),
    }),
    choice({
      action: "theme",
      label: text.theme,
      options: text.themes,
      chosen: theme,
      choose: set("theme"),
    }),
    toggle("preview", text.preview, preview, set("preview")),
    toggle("sound", text.sound, sound, set("sound")),
    client.host.vibrate && toggle("haptics", text.haptics, haptics, set("haptics")),
    toggle("shortcuts", text.shortcuts, shortcuts, set("shortcuts")),
    transfer,
  ];
  openLiveSheet(
    client,
    text.settings,
    (view) => view.preferences,
    (view) => draw(view.preferences),
  );
}
