// The one guard against taps that nobody meant: the second half of a double tap, and a tap on
// something that has only just appeared, moved or been uncovered under the finger.

import { type Control, ControlAges, controlAt } from "./control-ages";

/** Longer than a double tap takes, and shorter than it takes to see something and tap it. */
const STRAY_MS = 380;
const FINGER_PX = 44;
/** A change this soon after a button or a key was pressed is its answer, and is expected. */
const ANSWER_MS = 1000;

interface Tap {
  control: Control | undefined;
  /** What lay at the very point. A browser may give a touch to a control that it just missed. */
  under: Control | undefined;
  x: number;
  y: number;
  time: number;
}

/** For a control that is meant to be tapped in quick succession, such as a stepper's. */
export function repeatable<T extends HTMLElement>(element: T): T {
  element.dataset.repeats = "";
  return element;
}

function repeats({ target }: Event): boolean {
  return target instanceof Element && target.closest("[data-repeats], input, textarea") !== null;
}

function controlUnder(x: number, y: number): Control | undefined {
  return controlAt(document.elementFromPoint(x, y));
}

export function ignoreStrayTaps(): void {
  const ages = new ControlAges();
  let askedAt = performance.now();
  let last: Tap | undefined;
  let press: (Tap & { isStray: boolean }) | undefined;

  const isStray = ({ control, x, y, time }: Tap, mayRepeat: boolean): boolean => {
    const isNear = last !== undefined && Math.hypot(x - last.x, y - last.y) < FINGER_PX;
    const isSecond = isNear && time - (last?.time ?? 0) < STRAY_MS;
    if (control === undefined) return isSecond;
    if (isSecond && control === last?.control) return !mayRepeat;
    // What the first tap pressed has gone or scrolled away, and this has taken its place.
    if (isSecond && last?.control && controlUnder(last.x, last.y) !== last.under) return true;
    const since = ages.inPlaceSince(control);
    const isExpected = since - askedAt < ANSWER_MS;
    return time - since < STRAY_MS && (isSecond || !isExpected);
  };
  const swallow = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => addEventListener(type, listener, { capture: true });

  on("pointerdown", (event) => {
    if (!event.isPrimary) return;
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const tap = { control: controlAt(event.target), under: controlUnder(x, y), x, y, time };
    press = { ...tap, isStray: isStray(tap, repeats(event)) };
    if (press.isStray) return swallow(event);
    // After a tap on the board, whatever comes up is a surprise.
    askedAt = typeof tap.control === "string" ? time : Number.NEGATIVE_INFINITY;
  });
  on("pointerup", ({ isPrimary, timeStamp: time }) => {
    if (isPrimary && press && !press.isStray) last = { ...press, time };
  });
  // It would give a text field the focus.
  on("mousedown", (event) => press?.isStray && swallow(event));
  on("click", (event) => {
    const pressed = event.detail > 0 ? press : undefined;
    const control = controlAt(event.target);
    press = undefined;
    // A touch clicks whatever is there when the finger lifts.
    const cameMeanwhile =
      pressed &&
      control &&
      control !== pressed.control &&
      ages.inPlaceSince(control) > pressed.time;
    if (pressed?.isStray || cameMeanwhile) swallow(event);
    else if (typeof control === "string") askedAt = event.timeStamp;
  });
  on("keydown", (event) => {
    askedAt = event.timeStamp;
  });
}
