// Line icons on a 24-unit grid.

import { svg } from "./dom";

const LEFTWARD = "M14.5 5.5 8 12l6.5 6.5";
const RIGHTWARD = "M9.5 5.5 16 12l-6.5 6.5";

const PATHS = {
  undo: "M8.5 5 4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10",
  hint: "M9.5 18h5M10.5 21h3M9.5 15c0-2.2-3.3-2.9-3.3-6.4a5.8 5.8 0 0 1 11.6 0c0 3.5-3.3 4.2-3.3 6.4z",
  restart: "M19.5 13a7.6 7.6 0 1 1-2.1-6.2L20 9.5M20 4.5v5h-5",
  menu: "M4.5 7h15M4.5 12h15M4.5 17h15",
  alert: "M12 4v10M12 19v.5",
  close: "M6 6l12 12M18 6 6 18",
  previous: LEFTWARD,
  next: RIGHTWARD,
  stepBack: LEFTWARD,
  stepOn: RIGHTWARD,
  toStart: "M17 5.5 10.5 12l6.5 6.5M6.5 5.5v13",
  toEnd: "M7 5.5l6.5 6.5L7 18.5M17.5 5.5v13",
  onward: "M3 12h17M13 5.5l7 6.5-7 6.5",
  down: "M6.5 9.5 12 15l5.5-5.5",
  play: "M8 5v14l11-7z",
  pause: "M8.5 5.5v13M15.5 5.5v13",
  check: "M5 12.5 10 17.5 19 7",
  plus: "M12 5.5v13M5.5 12h13",
  minus: "M5.5 12h13",
  star: "M12 3.5l2.5 5.7 6.2.6-4.7 4.1 1.4 6.1-5.4-3.2L6.6 20 8 13.9 3.3 9.8l6.2-.6z",
  flag: "M6 21V4M6 4.5h12l-3 4.2 3 4.3H6",
  graph: "M4 4v16h16M7.5 15l3.5-4.5 3 2.5 5-6.5",
  edit: "M4.5 19.5l1-4.5L16 4.5 19.5 8 9 18.5zM13.5 7l3.5 3.5",
  link: "M10 14a4 4 0 0 0 5.7 0l3.3-3.3A4 4 0 0 0 13.3 5L12 6.3M14 10a4 4 0 0 0-5.7 0L5 13.3a4 4 0 0 0 5.7 5.7l1.3-1.3",
  send: "M20.5 3.5 3.5 10l7 3.5 3.5 7zM20.5 3.5l-10 10",
  paste: "M9 5.5H5.5v15h13v-15H15M9 3.5h6v4H9zM9 12h6M9 16h4",
  bin: "M4.5 7h15M9.5 7V4.5h5V7M6.5 7l1 13h9l1-13M10.3 11v5M13.7 11v5",
  erase: "M9 5.5h11.5v13H9L3 12zM11.5 9.5l5 5M16.5 9.5l-5 5",
  sliders: "M4 7.5h8M17 7.5h3M4 16.5h3M12 16.5h8M14.5 5v5M9.5 14v5",
  board:
    "M7 6h10a4.5 6 0 0 1 0 12H7A4.5 6 0 0 1 7 6zM8 10h.01M12 10h.01M16 10h.01M8 14h.01M12 14h.01M16 14h.01",
  trophy:
    "M7.5 4h9v5.5a4.5 4.5 0 0 1-9 0zM7.5 6H4c0 3 1.3 4.7 3.7 5M16.5 6H20c0 3-1.3 4.7-3.7 5M12 14v6M8.5 20h7",
  book: "M12 6.5C10 5 7 4.6 3.5 5v13.5c3.5-.4 6.5 0 8.5 1.5 2-1.5 5-1.9 8.5-1.5V5C17 4.6 14 5 12 6.5zV20",
  calendar: "M4.5 6h15v14h-15zM4.5 10.5h15M8.5 3.5v4M15.5 3.5v4",
  people:
    "M9 11.5a3.2 3.2 0 1 1 .01 0zM3 20c.4-7 11.6-7 12 0M15.5 5.3c3.5.7 3.5 5.3 0 6M17.5 15c2 .7 3.3 2.4 3.5 5",
  puzzle: "M5 8h4.2a2.6 2.6 0 1 1 3.6 0H17v4.2a2.6 2.6 0 1 1 0 3.6V20H5v-4.2a2.3 2.3 0 1 0 0-3.6z",
  share: "M12 15V4M8 7.5 12 3.5l4 4M7.5 11H5v9h14v-9h-2.5",
  globe:
    "M12 3.5a8.5 8.5 0 1 0 .01 0zM3.5 12h17M12 3.5c-4.6 4.6-4.6 12.4 0 17M12 3.5c4.6 4.6 4.6 12.4 0 17",
  bolt: "M13.5 3 5.5 13.5H11L10.5 21l8-10.5H13z",
} as const;

export type IconName = keyof typeof PATHS;

/** These mirror where the text runs from right to left. */
const FOLLOW_THE_TEXT: readonly IconName[] = ["previous", "next", "onward", "undo"];

export function icon(name: IconName): SVGElement {
  const kind = FOLLOW_THE_TEXT.includes(name) ? "icon directed" : "icon";
  const attributes = { class: kind, viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}
