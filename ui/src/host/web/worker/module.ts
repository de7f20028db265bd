import loadGlue from "../wasm/mancala_web";
import plain from "../wasm/plain.wasm?url";
import simd from "../wasm/simd.wasm?url";
import { HAS_SIMD } from "./simd";

/** A browser that has gained SIMD since it cached the app has only the plain module offline. */
export async function loadModule(): Promise<void> {
  const load = (address: string): Promise<unknown> => loadGlue({ module_or_path: address });
  await (HAS_SIMD ? load(simd).catch(() => load(plain)) : load(plain));
}
