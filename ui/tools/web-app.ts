// A Vite plugin that makes the page an installable app: its policy, manifest and icons.

import { readFileSync } from "node:fs";
import type { HtmlTagDescriptor, Plugin } from "vite";

const NAME = "Mancala";
const LIGHT = "#f4ead8";

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self'",
  "connect-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Each icon's name in the app, and its source under icons/. */
const ICONS = {
  "icon-192.png": "web/icon-192.png",
  "icon-512.png": "web/icon-512.png",
  "maskable-512.png": "web/maskable-512.png",
  "apple-touch-icon.png": "web/apple-touch-icon.png",
};

// No `id`: it would resolve against the origin, and make two sub-paths of a host the same app.
const MANIFEST = {
  name: NAME,
  short_name: NAME,
  description: "Mancala against the computer or a friend, with a daily board and an exact coach.",
  lang: "en",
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
  shortcuts: [{ name: "Daily board", url: "./?daily=1" }],
};

export function webApp(): Plugin {
  return {
    name: "web-app",
    generateBundle() {
      const source = JSON.stringify(MANIFEST);
      this.emitFile({ type: "asset", fileName: "manifest.webmanifest", source });
      for (const [fileName, path] of Object.entries(ICONS)) {
        const file = new URL(`../../icons/${path}`, import.meta.url);
        this.emitFile({ type: "asset", fileName, source: readFileSync(file) });
      }
    },
    transformIndexHtml: () => [
      // A policy binds only what follows it.
      {
        tag: "meta",
        attrs: { "http-equiv": "Content-Security-Policy", content: POLICY },
        injectTo: "head-prepend",
      },
      link({ rel: "manifest", href: "./manifest.webmanifest" }),
      // An SVG here would be drawn on the page's own thread, in the middle of a first move.
      link({ rel: "icon", href: "./icon-192.png" }),
      link({ rel: "apple-touch-icon", href: "./apple-touch-icon.png" }),
    ],
  };
}

function link(attrs: Record<string, string>): HtmlTagDescriptor {
  return { tag: "link", attrs, injectTo: "head" };
}
