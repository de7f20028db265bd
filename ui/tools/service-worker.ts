// A Vite plugin that writes sw.js: the service worker, with the list of this release's files.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, type Plugin } from "vite";

const SOURCE = fileURLToPath(new URL("../src/host/web/worker/service-worker.ts", import.meta.url));

export function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    async writeBundle({ dir = "" }, bundle) {
      const entry = Object.values(bundle).find((file) => file.type === "chunk" && file.isEntry);
      const paths = Object.keys(bundle).sort();
      const hashOf = (path: string): string => sha256(readFileSync(join(dir, path)));
      const release = {
        version: sha256(paths.map(hashOf).join()).slice(0, 12),
        entry: entry?.fileName,
        // Only files named by their content are checked: some hosts recompress images.
        files: paths
          .filter((path) => path !== "index.html")
          .map((path) => ({
            path,
            integrity: path.startsWith("assets/") ? `sha256-${hashOf(path)}` : undefined,
          })),
      };
      await build({
        configFile: false,
        logLevel: "warn",
        define: { RELEASE: JSON.stringify(release) },
        build: {
          outDir: dir,
          emptyOutDir: false,
          target: "safari15",
          // A classic script, since Firefox has been slow to take modules as service workers.
          rolldownOptions: { input: SOURCE, output: { format: "iife", entryFileNames: "sw.js" } },
        },
      });
    },
  };
}

function sha256(content: string | Buffer): string {
  return createHash("sha256").update(content).digest("base64");
}
