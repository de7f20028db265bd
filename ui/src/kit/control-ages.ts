// How long each control that can be tapped has been where it is.

/** Its `data-action`, which outlasts a redraw; or else its element, as with a pit or a backdrop. */
export type Control = string | Element;

const CONTROLS = "button, a, input, textarea, label, summary, dialog";
const MOVED_PX = 12;

interface Spot {
  x: number;
  y: number;
  since: number;
}

function identify(element: Element): Control {
  return element.getAttribute("data-action") ?? element;
}

/** For a part that changes often, and in which no change brings up or moves a control. */
export function selfContained<T extends HTMLElement | SVGElement>(element: T): T {
  element.dataset.selfContained = "";
  return element;
}

export function controlAt(target: EventTarget | null): Control | undefined {
  const element = target instanceof Element ? target.closest(CONTROLS) : null;
  return element ? identify(element) : undefined;
}

/** By layout alone: scrolling is the player's own doing, and a sheet's entrance is no new move. */
function centre(element: HTMLElement): { x: number; y: number } {
  let [x, y] = [element.offsetWidth / 2, element.offsetHeight / 2];
  for (let at: Element | null = element; at instanceof HTMLElement; at = at.offsetParent) {
    x += at.offsetLeft;
    y += at.offsetTop;
  }
  return { x, y };
}

/** An open sheet covers all that is behind it. What a closed fold hides can still have a size. */
function reachable(): HTMLElement[] {
  const sheet = [...document.querySelectorAll<HTMLElement>("dialog[open]")].pop();
  const controls = (sheet ?? document).querySelectorAll<HTMLElement>(CONTROLS);
  return [...(sheet ? [sheet] : []), ...controls].filter(
    (element) => element.offsetWidth > 0 && !element.closest("details:not([open]) > div"),
  );
}

export class ControlAges {
  private spots = new Map<Control, Spot>();
  /** When the page first changed after the last survey. */
  private changedAt: number | undefined = Number.NEGATIVE_INFINITY;

  constructor() {
    const noteChange = (): void => {
      if (this.changedAt !== undefined) return;
      this.changedAt = performance.now();
      this.surveyOnceDrawn();
    };
    const movesControls = ({ target }: MutationRecord): boolean =>
      !(target instanceof Element && target.closest("[data-self-contained]"));
    new MutationObserver((changes) => changes.some(movesControls) && noteChange()).observe(
      document.body,
      { childList: true, subtree: true, attributeFilter: ["open"] },
    );
    addEventListener("resize", noteChange);
    this.surveyOnceDrawn();
  }

  /** On the clock of events' time stamps. */
  inPlaceSince(control: Control): number {
    this.survey();
    return this.spots.get(control)?.since ?? Number.NEGATIVE_INFINITY;
  }

  /** By then the page has been laid out, so measuring it costs nothing. */
  private surveyOnceDrawn(): void {
    requestAnimationFrame(() => setTimeout(() => this.survey()));
  }

  private survey(): void {
    const { changedAt, spots } = this;
    if (changedAt === undefined) return;
    this.changedAt = undefined;
    this.spots = new Map(
      reachable().map((element) => {
        const [control, { x, y }] = [identify(element), centre(element)];
        const before = spots.get(control);
        const stayed = before && Math.hypot(x - before.x, y - before.y) < MOVED_PX;
        return [control, { x, y, since: stayed ? before.since : changedAt }];
      }),
    );
  }
}
