// Compiles the session to WebAssembly, and writes it with its glue to src/host/web/wasm/.

import { execFileSync } from "node:child_process";
import { renameSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const TARGET = "wasm32-unknown-unknown";
/** See src/host/web/worker/simd.ts. The two have the same interface, and so the same glue. */
const MODULES = { plain: "-Ctarget-feature=-simd128", simd: "-Ctarget-feature=+simd128" };

const root = fileURLToPath(new URL("../..", import.meta.url));
const output = join(root, "ui/src/host/web/wasm");

/** @type {(args: string[], variables?: Record<string, string>) => string} */
const cargo = (args, variables) =>
  execFileSync("cargo", args, {
    cwd: root,
    env: { ...process.env, ...variables },
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });

const built = JSON.parse(cargo(["metadata", "--no-deps", "--format-version=1"])).target_directory;

for (const [name, RUSTFLAGS] of Object.entries(MODULES)) {
  cargo(["build", "--package=mancala-web", `--target=${TARGET}`, "--profile=web"], { RUSTFLAGS });
  const module = join(built, TARGET, "web", "mancala_web.wasm");
  cargo(["run", "--package=mancala-bindgen", "--", module, output]);
  renameSync(join(output, "mancala_web_bg.wasm"), join(output, `${name}.wasm`));
}
