// Compiles the web app's WebAssembly modules, and writes them with their glue to src/host/web/wasm/.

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

/** @type {(packages: string[], flags?: string[]) => void} */
function build(packages, flags = []) {
  const selected = packages.map((name) => `--package=${name}`);
  cargo(["build", ...selected, ...flags, `--target=${TARGET}`, "--profile=web"], { RUSTFLAGS });
  for (const name of packages) {
    const module = join(built, TARGET, "web", `${name.replaceAll("-", "_")}.wasm`);
    cargo(["run", "--package=mancala-bindgen", "--", module, output]);
  }
}

rmSync(output, { recursive: true, force: true });
build(["mancala-web", "mancala-web-reader"]);
build(
  ["mancala-web-engine"],
  ["rules", "engine"].map((name) => `--config=profile.web.package.mancala-${name}.opt-level=3`),
);
