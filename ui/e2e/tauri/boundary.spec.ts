// What the page can and cannot ask of the shell.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { COMMANDS } from "../../src/generated/constants.ts";
import { expect, test } from "./support/fixtures.ts";

test("every command of the session is served", async ({ installed }) => {
  const app = await installed.launch();

  for (const command of COMMANDS) {
    // The session takes the call or says why not. Tauri's own refusals have no code.
    const { refused } = await app.invoke(command);
    if (refused) expect(["badRequest", "staleRevision"], command).toContain(refused.code);
  }
});

test("a bad move gets a typed error and changes nothing", async ({ installed }) => {
  const app = await installed.launch();
  await app.sow(3);
  const { revision } = await app.invoke("get_view");
  const before = installed.read("save.json");
  const move = { revision, side: "bottom", pit: 1 };
  const refusals = [
    ["emptyPit", "make_move", { ...move, pit: 3 }],
    ["foreignPit", "make_move", { ...move, side: "top" }],
    ["noSuchPit", "make_move", { ...move, pit: 7 }],
    ["staleRevision", "make_move", { ...move, revision: revision - 1 }],
    ["outOfTurn", "ai_reply", { revision }],
    ["badRequest", "make_move", { ...move, pit: "one" }],
    ["badRequest", "make_move", [1]],
  ] as const;

  for (const [code, command, args] of refusals) {
    expect((await app.invoke(command, args)).refused).toMatchObject({ code });
  }

  expect((await app.invoke("get_view")).revision).toBe(revision);
  expect(installed.read("save.json")).toBe(before);
});

test("no command of Tauri's or of a plugin's is granted", async ({ installed }) => {
  const app = await installed.launch();
  const others = [
    "plugin:app|version",
    "plugin:event|listen",
    "plugin:window|title",
    "plugin:store|load",
    "plugin:fs|read_text_file",
    "plugin:dialog|open",
    "plugin:clipboard-manager|read_text",
    "plugin:window-state|filename",
  ];

  for (const command of others) {
    expect((await app.invoke(command)).refused, command).toContain("not allowed");
  }
});

test("no request leaves the app's origin, and no inline script runs", async ({ installed }) => {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url ?? "");
    response.end();
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const outside = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const app = await installed.launch();
  await app.driver.evaluate(() => {
    window.blocked = [];
    addEventListener("securitypolicyviolation", (event) =>
      window.blocked.push(event.effectiveDirective.replace(/-(elem|attr)$/, "")),
    );
  });
  const blocked = () => app.driver.evaluate(() => [...new Set(window.blocked)].sort());

  await app.sow(1);
  await app.choose("hint", "menu", "help", "close");
  expect(await blocked(), "the app itself asks for nothing that is forbidden").toEqual([]);

  await app.driver.evaluate((outside) => {
    const add = (tag, properties) =>
      document.body.appendChild(Object.assign(document.createElement(tag), properties));
    fetch(`${outside}/fetch`).catch(() => {});
    add("img", { src: `${outside}/image` });
    add("link", { rel: "stylesheet", href: `${outside}/style` });
    add("script", { src: `${outside}/script` });
    add("script", { textContent: "window.ranInline = true" });
    add("form", { action: `${outside}/form` }).submit();
  }, outside);
  await expect
    .poll(blocked)
    .toEqual(["connect-src", "form-action", "img-src", "script-src", "style-src"]);
  await app.driver.evaluate((outside) => location.assign(`${outside}/page`), outside);

  await app.sow((await app.board()).sowable[0]);
  expect(await app.driver.evaluate(() => [location.protocol, "ranInline" in window])).toEqual([
    "tauri:",
    false,
  ]);
  await fetch(`${outside}/from-the-test`);
  server.close();
  expect(requests).toEqual(["/from-the-test"]);
});
