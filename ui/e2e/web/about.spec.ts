import { readFileSync } from "node:fs";
import { cached, expect, test } from "../support/fixtures.ts";
import { press, ready } from "../support/player.ts";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

test("About gives the version and, offline, the licence of all that is shipped @offline", async ({
  page,
  context,
  open,
}) => {
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  await open();
  await cached(page);
  await context.setOffline(true);
  await page.reload();
  await ready(page);

  await press(page, "menu", "settings");
  // An input that names no type would have iOS offer the camera.
  await expect(page.locator("input[type=file]")).toHaveAttribute("accept", /json/);
  await press(page, "about");
  const [, version] = read("../../../Cargo.toml").match(/^version = "(.+)"/m);
  await expect(page.locator("dialog").last()).toContainText(`version ${version}`);
  expect(asked.join()).not.toContain("licences");

  await press(page, "licences");
  const rows = page.locator(".licence");
  await rows.filter({ hasText: "wasm-bindgen" }).first().click();
  await expect(page.locator(".licence[open] p")).toContainText("Permission is hereby granted");
  const listed = (await rows.locator("summary").allTextContents()).join(", ").split(", ");
  const { dependencies } = JSON.parse(read("../../package.json"));
  expect(listed).toEqual(expect.arrayContaining([...Object.keys(dependencies), "serde_json"]));
  for (const tool of ["vite", "serde_derive", "proptest", "wry"])
    expect(listed).not.toContain(tool);
});
