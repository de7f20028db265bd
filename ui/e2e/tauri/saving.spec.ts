// The save on a real disk. src-tauri/tests/shell fails each of its steps in turn.

import { chmodSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { surviveKills } from "../support/kills/survive.ts";
import { until } from "../support/webdriver/processes.ts";
import { expect, gameWith, saveWith, test } from "./support/fixtures.ts";
import { windowShell } from "./support/kills.ts";

const savedMoves = (installed) => JSON.parse(installed.read("save.json")).games.classic.line.moves;

test("SIGKILL at random moments of play loses nothing, in any mode @soak", async ({
  installed,
}) => {
  test.slow();
  await surviveKills(windowShell(installed), { rounds: 1, kills: 1, seed: 2027 });
});

test("a full disk, a failed sync and a read-only folder are told, and play goes on", async ({
  installed,
}) => {
  // Seeded: after some replies a sowing earns another, and Undo would take back both.
  installed.store(saveWith({ games: { classic: gameWith() } }));
  const app = await installed.launch();
  await app.sow(1);
  const draft = join(installed.saveFolder, "save.draft.json");
  // Linux has a device that is always full, and one that takes a write but no sync.
  const faults = {
    storageFull: () => symlinkSync("/dev/full", draft),
    saveFailed: () => symlinkSync("/dev/null", draft),
    storageRefused: () => chmodSync(installed.saveFolder, 0o555),
  };

  for (const [notice, cause] of Object.entries(faults)) {
    const lastGood = installed.read("save.json");
    cause();
    const board = await app.sow((await app.board()).sowable[0]);
    expect(await app.notices()).toEqual([notice]);
    expect(installed.read("save.json")).toBe(lastGood);

    chmodSync(installed.saveFolder, 0o755);
    rmSync(draft, { force: true });
    await app.changing(() => app.choose("undo"));
    expect(await app.notices()).toEqual([]);
    expect(await app.sow((await app.board()).sowable[0])).toEqual(board);
    expect(savedMoves(installed)).toBe((await app.view()).line.moves);
  }
});

test("a damaged save is set aside, the backup is used and the player is told", async ({
  installed,
}) => {
  const good = JSON.stringify(saveWith({ games: { classic: gameWith({ moves: "3" }) } }));
  installed.write("save.backup.json", good);
  installed.write("save.json", good.slice(0, 100));

  const app = await installed.launch();

  expect((await app.board()).position).toBe("4,4,0,5,5,5:1/4,4,4,4,4,4:0/b");
  expect(await app.notices()).toEqual(["backupUsed"]);
  expect(installed.read("save.damaged-1.json")).toBe(good.slice(0, 100));
});

test("everything is exported through the system's dialog, and imported again", async ({
  installed,
  desktop,
}) => {
  let app = await installed.launch();
  const board = await app.sow(1);
  const save = installed.read("save.json");

  await app.choose("menu", "settings", "export");
  await desktop.acceptSaveDialog();
  const name = await until("the exported file", () =>
    readdirSync(installed.home).find((name) => name.endsWith(".json")),
  );
  const file = join(installed.home, name);
  await expect.poll(() => readFileSync(file, "utf8")).toBe(save);

  await installed.kill();
  installed.store(saveWith());
  app = await installed.launch();
  await app.choose("menu", "settings");
  await app.pickFile(file);

  expect(await app.changing(() => app.choose("confirm"))).toEqual(board);
  // It also holds what the import replaced.
  expect(JSON.parse(installed.read("save.json"))).toMatchObject(JSON.parse(save));
});
