// A control can appear under a finger between the two halves of a double tap.

const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PX = 20;

let lastClick: MouseEvent | undefined;

/** Has a newly made control ignore the second half of the tap that brought it up. */
export function deliberate<Control extends HTMLElement>(control: Control): Control {
  const first = lastClick;
  const guard = (second: MouseEvent): void => {
    if (!first || second.detail === 0 || second.timeStamp - first.timeStamp > DOUBLE_TAP_MS) return;
    const distance = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
    if (distance < DOUBLE_TAP_PX) second.stopImmediatePropagation();
  };
  control.addEventListener("click", guard, { capture: true });
  return control;
}

export function watchClicks(): void {
  const note = (event: MouseEvent): void => {
    lastClick = event;
  };
  addEventListener("click", note, { capture: true });
}
