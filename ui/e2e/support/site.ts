// A plain static host on loopback, as strict as the plainest real one: no fallback, no redirect.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

/** The build under test. */
export const BUILD = resolve(
  process.env.WEB_BUILD ?? fileURLToPath(new URL("../../dist-web", import.meta.url)),
);

const BLANK = "/blank";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".jpg": "image/jpeg",
  ".png": "image/png",
  ".webmanifest": "application/manifest+json",
};

type Body = Buffer | string | null;

export class Site {
  /** The folder that is served; a test publishes an update by changing it. */
  folder = BUILD;
  /** Changes a file on its way out, delays it with a promise, or makes it missing with null. */
  rewrite = (_name: string, content: Buffer): Body | Promise<Body> => content;
  /** While false, every request for the app is cut off, the service worker's too. */
  online = true;
  compress = false;
  /** Every file sent, with its size on the wire. */
  readonly sent: { name: string; bytes: number }[] = [];
  url = "";
  /** An empty page of the same origin, from which a test can reach the app's storage. */
  blankUrl = "";

  private readonly server = createServer();

  /** Serves the app under a sub-path, so that every test shows that it works from one. */
  static async start(path = "/games/mancala/") {
    const site = new Site();
    site.server.on("request", async (request, response) => {
      const { pathname } = new URL(request.url, site.url);
      if (pathname === BLANK) {
        return response
          .setHeader("content-type", "text/html")
          .end('<link rel="icon" href="data:,">');
      }
      if (!site.online) return request.socket.destroy();
      const name = pathname.slice(path.length) || "index.html";
      const content = pathname.startsWith(path) ? await site.read(name) : null;
      if (content === null) return response.writeHead(404).end();
      const etag = `"${createHash("sha1").update(content).digest("hex")}"`;
      if (request.headers["if-none-match"] === etag) return response.writeHead(304).end();
      const body = site.compress ? gzipSync(content) : Buffer.from(content);
      site.sent.push({ name, bytes: body.length });
      response.setHeader("content-type", TYPES[extname(name)] ?? "application/octet-stream");
      response.setHeader("cache-control", "no-cache");
      response.setHeader("etag", etag);
      if (site.compress) response.setHeader("content-encoding", "gzip");
      response.end(body);
    });
    await new Promise<void>((listening) => site.server.listen(0, "127.0.0.1", listening));
    site.url = `http://127.0.0.1:${(site.server.address() as AddressInfo).port}${path}`;
    site.blankUrl = new URL(BLANK, site.url).href;
    return site;
  }

  async close() {
    this.server.closeAllConnections();
    await new Promise((closed) => this.server.close(closed));
  }

  private async read(name: string) {
    const content = await readFile(join(this.folder, name)).catch(() => null);
    return content && this.rewrite(name, content);
  }
}
