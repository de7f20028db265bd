// Vite plugins that make the page an installable app: its policy, manifest, icons and service worker.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import type { HtmlTagDescriptor, Plugin } from "vite";
import { type ManifestOptions, VitePWA } from "vite-plugin-pwa";
import { type MessageFile, messageFile, messageFiles } from "./languages.js";

const LIGHT = "#f4ead8";

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "font-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Under icons/web/. */
const ICONS = [
  "icon-32.png",
  "icon-192.png",
  "icon-512.png",
  "maskable-512.png",
  "apple-touch-icon.png",
];

/** What a chat shows for a link. `e2e/pictures/readme.spec.ts` draws it. */
const CARD = { file: "card.jpg", width: 1200, height: 630 };

/** The other icons are not cached: a browser fetches them when it installs the app, and keeps them. */
const OFFLINE_FILES = ["index.html", "icon-32.png", "assets/**"];

// No `id`: it would resolve against the origin, and make two sub-paths of a host the same app.
const manifestIn = ({ tag, say }: MessageFile): Partial<ManifestOptions> => ({
  name: say("appName"),
  short_name: say("appName"),
  description: say("appSummary"),
  lang: tag,
  dir: say("languageDirection") === "rtl" ? "rtl" : "ltr",
  start_url: "./",
  scope: "./",
  display: "standalone",
  background_color: LIGHT,
  theme_color: LIGHT,
  categories: ["games"],
  icons: [
    { src: "icon-192.png", sizes: "192x192", type: "image/png" },
    { src: "icon-512.png", sizes: "512x512", type: "image/png" },
    { src: "maskable-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
  ],
  shortcuts: [{ name: say("mode-daily"), url: "./?daily=1" }],
});

export function webApp(): Plugin[] {
  return [pageAndIcons(), linkPreview(), ...serviceWorker()];
}

function pageAndIcons(): Plugin {
  return {
    name: "page-and-icons",
    generateBundle() {
      for (const fileName of ICONS) {
        const source = readFileSync(new URL(`../../icons/web/${fileName}`, import.meta.url));
        this.emitFile({ type: "asset", fileName, source });
      }
      for (const file of messageFiles().filter(({ tag }) => tag !== "en")) {
        const source = JSON.stringify(manifestIn(file));
        this.emitFile({ type: "asset", fileName: `${file.tag}.webmanifest`, source });
      }
    },
    transformIndexHtml: (_, { bundle = {} }) => [
      // A policy binds only what follows it.
      {
        tag: "meta",
        attrs: { "http-equiv": "Content-Security-Policy", content: POLICY },
        injectTo: "head-prepend",
      },
      // Fetched beside the small script that imports it, and not after it.
      ...Object.values(bundle)
        .filter(({ name }) => name === "main")
        .map(({ fileName }) => link({ rel: "modulepreload", href: `./${fileName}` })),
      // An SVG here would be drawn on the page's own thread, in the middle of a first move.
      link({ rel: "icon", href: "./icon-32.png" }),
      link({ rel: "apple-touch-icon", href: "./apple-touch-icon.png" }),
    ],
  };
}

/** Open Graph. A chat sends no fragment to the host, so one card serves every link. */
function linkPreview(): Plugin {
  let address = "";
  return {
    name: "link-preview",
    configResolved({ env }) {
      address = env.VITE_WEB_ADDRESS;
    },
    generateBundle() {
      const source = readFileSync(new URL(`../../icons/${CARD.file}`, import.meta.url));
      this.emitFile({ type: "asset", fileName: CARD.file, source });
    },
    transformIndexHtml() {
      const { say } = messageFile("en");
      const properties = {
        "og:type": "website",
        "og:title": say("appName"),
        "og:description": say("appSummary"),
        // Some chats take only a whole address.
        "og:image": address ? new URL(CARD.file, address).href : CARD.file,
        "og:image:width": String(CARD.width),
        "og:image:height": String(CARD.height),
        "twitter:card": "summary_large_image",
      };
      return Object.entries(properties).map(([property, content]) => ({
        tag: "meta",
        attrs: { property, content },
        injectTo: "head",
      }));
    },
  };
}

function serviceWorker(): Plugin[] {
  let folder = "";
  const integrityOf = (url: string): string =>
    `sha256-${createHash("sha256")
      .update(readFileSync(resolve(folder, url)))
      .digest("base64")}`;
  return VitePWA({
    manifest: manifestIn(messageFile("en")),
    includeManifestIcons: false,
    strategies: "injectManifest",
    srcDir: "src/host/web/worker",
    filename: "sw.ts",
    // The page registers it once the board is playable.
    injectRegister: false,
    integration: {
      configureOptions({ root, build }) {
        folder = resolve(root, build.outDir);
      },
    },
    injectManifest: {
      // A classic script, since Firefox has been slow to take modules as service workers.
      rollupFormat: "iife",
      globPatterns: OFFLINE_FILES,
      // An unoptimised module is over the default of 2 MiB, which fails the build.
      maximumFileSizeToCacheInBytes: 8 * 1024 * 1024,
      manifestTransforms: [
        // Only files named by their content, which have no revision, are checked: some hosts
        // recompress images.
        (files) => ({
          manifest: files.map((file) =>
            file.revision ? file : { ...file, integrity: integrityOf(file.url) },
          ),
        }),
      ],
    },
  });
}

function link(attrs: Record<string, string>): HtmlTagDescriptor {
  return { tag: "link", attrs, injectTo: "head" };
}
