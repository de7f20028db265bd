// A browser enlarges a page's text by itself. The phones' apps only tell it what size is wanted.

import { html } from "./dom";

/** Set by MainActivity.kt. */
declare const androidText: { scale(): number } | undefined;

const ON_IOS = "(font: -apple-system-body) and (-webkit-touch-callout: none)";
const USUAL_BODY_PX = 17;
/** iOS goes beyond three times, and the layout is made to hold at two. */
const LARGEST_SCALE = 2;

function scaleText(wanted: number): void {
  const scale = Math.min(Math.max(wanted, 1), LARGEST_SCALE);
  document.documentElement.style.setProperty("--system-text", String(scale));
}

export function followSystemTextSize(): void {
  if (typeof androidText === "object") scaleText(androidText.scale());
  if (!CSS.supports(ON_IOS)) return;
  const sample = html("div", { id: "system-text" });
  sample.style.cssText = "font: -apple-system-body; position: fixed; inline-size: 1em";
  // On the next frame, since a change of size from an observer is reported as an error.
  const follow = (): unknown =>
    requestAnimationFrame(() => scaleText(sample.offsetWidth / USUAL_BODY_PX));
  new ResizeObserver(follow).observe(sample);
  document.body.append(sample);
}
