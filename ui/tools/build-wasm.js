// Compiles the session to WebAssembly, and writes it with its glue to src/host/web/wasm/.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const TARGET = "wasm32-unknown-unknown";
const root = fileURLToPath(new URL("../..", import.meta.url));

/** @type {(...args: string[]) => string} */
const cargo = (...args) =>
  execFileSync("cargo", args, {
    cwd: root,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
  });

const built = JSON.parse(cargo("metadata", "--no-deps", "--format-version=1")).target_directory;
const module = join(built, TARGET, "web", "mancala_web.wasm");

cargo("build", "--package=mancala-web", `--target=${TARGET}`, "--profile=web");
cargo("run", "--package=mancala-bindgen", "--", module, join(root, "ui/src/host/web/wasm"));
