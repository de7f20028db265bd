// What the page asks of the shell on each platform.

import { invoke } from "@tauri-apps/api/core";
import { afterEach, expect, test, vi } from "vitest";
import { assistOrca } from "./linux";
import { createHost } from "./tauri";

vi.mock("@tauri-apps/api/core", () => ({ invoke: vi.fn(async () => null) }));
vi.mock("./linux");

afterEach(() => {
  vi.clearAllMocks();
  vi.unstubAllGlobals();
});

function hostOn(platform, navigator = {}) {
  vi.stubGlobal("MANCALA_PLATFORM", platform);
  vi.stubGlobal("navigator", navigator);
  return createHost();
}

const refuses = (name) => ({ share: () => Promise.reject(new DOMException("", name)) });

test.each([
  ["ios", { share: async () => {} }, "shared", []],
  ["ios", refuses("AbortError"), "declined", []],
  ["windows", refuses("NotAllowedError"), "copied", ["copy_text"]],
  ["linux", {}, "copied", ["copy_text"]],
])("sharing on %s with %o is %s", async (platform, navigator, outcome, commands) => {
  expect(await hostOn(platform, navigator).share("Daily")).toBe(outcome);
  const sent = invoke.mock.calls.map(([command, args]) => [command, args]);
  expect(sent).toEqual(commands.map((command) => [command, { text: "Daily" }]));
});

test.each([
  [true, "shared"],
  [false, "declined"],
])("on Android, a chooser that answers %s is %s", async (isChosen, outcome) => {
  invoke.mockResolvedValueOnce(isChosen);
  expect(await hostOn("android").share("Daily")).toBe(outcome);
  expect(invoke.mock.calls[0].slice(0, 2)).toEqual(["share_text", { text: "Daily" }]);
});

test("only phones vibrate", () => {
  const platforms = ["android", "ios", "linux", "macos", "windows"];
  expect(platforms.filter((platform) => hostOn(platform).vibrate)).toEqual(["android", "ios"]);
});

test("only on Linux does the shell speak for the live regions", () => {
  for (const platform of ["android", "ios", "macos", "windows"]) hostOn(platform);
  expect(assistOrca).not.toHaveBeenCalled();
  hostOn("linux");
  expect(assistOrca).toHaveBeenCalledOnce();
});
