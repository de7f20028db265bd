// Android's Back button follows the page's history, so each sheet and screen gets an entry.

type Layer = () => void;

const layers: Layer[] = [];
const depthHere = (): number =>
  (globalThis.history?.state as { depth?: number } | null)?.depth ?? 0;
/** A reload closes every layer, and leaves their entries in the history. */
let depth = depthHere();
let travelling = false;

/** History moves asynchronously, so it is brought into line with the layers, a step at a time. */
function reconcile(): void {
  if (travelling) return;
  if (depth > layers.length) {
    travelling = true;
    history.go(layers.length - depth);
  }
  while (depth < layers.length) history.pushState({ depth: ++depth }, "");
}

export function watchBackButton(): void {
  addEventListener("popstate", () => {
    depth = depthHere();
    if (!travelling) for (const close of layers.splice(depth).reverse()) close();
    travelling = false;
    reconcile();
  });
  reconcile();
}

/** Has Back call `close`. The function returned is for when the layer closes in any other way. */
export function onBack(close: Layer): () => void {
  layers.push(close);
  queueMicrotask(reconcile);
  return () => {
    if (layers.includes(close)) layers.splice(layers.indexOf(close), 1);
    queueMicrotask(reconcile);
  };
}
