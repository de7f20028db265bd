import { hostFailure } from "../failure";

/** One of the app's own files, or `undefined` if it cannot be had now. */
export async function download(
  address: string,
  cache: RequestCache = "default",
): Promise<Uint8Array | undefined> {
  try {
    // On a first visit this worker is older than the service worker, and may not pass through it.
    const cached = await self.caches?.match(address).catch(() => undefined);
    const response = cached ?? (await fetch(address, { cache }));
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Gives what `use` makes of a WebAssembly module, which is fetched when it is first needed. A
 * failure is thrown as the session throws one, and the next call tries again.
 */
export function moduleOnDemand<T>(
  address: string,
  load: (from: { module_or_path: Uint8Array }) => Promise<unknown>,
  use: () => T,
): () => Promise<T> {
  let loaded: Promise<T> | undefined;
  // The browser may have cached what a captive portal sent in the module's place.
  return () =>
    (loaded ??= download(address, "reload")
      .then((bytes) => load({ module_or_path: bytes ?? new Uint8Array() }))
      .then(use)
      .catch((cause: unknown) => {
        loaded = undefined;
        throw JSON.stringify(hostFailure("downloadFailed", cause));
      }));
}
