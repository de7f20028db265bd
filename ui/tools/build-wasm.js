// Compiles the session and the engine to WebAssembly, and writes them with their glue to src/host/web/wasm/.

import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const TARGET = "wasm32-unknown-unknown";
/** With vector instructions the engine searches twice as fast. Safari has them from 16.4. */
const RUSTFLAGS = "-Ctarget-feature=+simd128";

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

const packages = ["mancala-web", "mancala-web-engine"];
const selected = packages.map((name) => `--package=${name}`);
cargo(["build", ...selected, `--target=${TARGET}`, "--profile=web"], { RUSTFLAGS });
rmSync(output, { recursive: true, force: true });
for (const name of packages) {
  const module = join(built, TARGET, "web", `${name.replaceAll("-", "_")}.wasm`);
  cargo(["run", "--package=mancala-bindgen", "--", module, output]);
}
