import { cached, expect, gameWith, saveWith, storedSave, test } from "../support/fixtures.ts";
import { byKey, pit, playOut, press, ready } from "../support/player.ts";
import { dailyGames, knownValues } from "../support/vectors.ts";
import { startBareWorker, stopWorkerClock } from "../support/worker.ts";

const ENDLESS = gameWith({ position: "8,8,8,8,8,8,8:0/8,8,8,8,8,8,8:0/b" }).line;

/** Small enough to be proven in a moment. */
const known = (turn: string) =>
  knownValues.filter(
    ({ stones, position, margins }) =>
      stones >= 17 && stones <= 20 && position.endsWith(turn) && new Set(margins).size > 3,
  );

const practice = (game) => saveWith({ mode: "practice", games: { practice: gameWith(game) } });

test("the module deals and plays the native golden dailies", async ({ page, site }) => {
  await startBareWorker(page, site);
  const played = await page.evaluate(async (games) => {
    const rows = [];
    for (const [date] of games) {
      let { revision, view } = await call("new_daily", {}, date);
      while (!view.result) {
        const args = { revision, ...view.board.moves.at(-1)?.from };
        ({ revision, view } = await call(view.thinking ? "ai_reply" : "make_move", args, date));
      }
      rows.push([date, view.line.position, view.line.moves]);
    }
    return rows;
  }, dailyGames);
  expect(played).toEqual(dailyGames);
});

test("a search lets commands through, and ends on a stop or a new search", async ({
  page,
  site,
}) => {
  await stopWorkerClock(page);
  await startBareWorker(page, site);
  const order = await page.evaluate(async (line) => {
    const order = [];
    const search = (name) =>
      call("analyse", { line, deep: true }).catch(({ code }) => order.push(`${name} ${code}`));
    const first = search("first");
    await call("make_move", { revision: 0, side: "bottom", pit: 3 });
    order.push("moved");
    const second = search("second");
    await first;
    stop();
    await second;
    const third = search("third");
    stop();
    await third;
    return order;
  }, ENDLESS);
  expect(order).toEqual(["moved", "first stopped", "second stopped", "third stopped"]);
});

test("without its data file the engine still answers", async ({ page, site, open, problems }) => {
  site.rewrite = (name, content) => (name.endsWith(".bin") ? "not the data" : content);
  await open({ save: practice({ position: ENDLESS.position }) });
  await ready(page);
  await press(page, "hint");
  await expect(page.locator("[data-mark=hint]")).toBeVisible();
  expect(problems.splice(0).filter((problem) => !problem.includes("integrity"))).toEqual([]);
});

test("without its book Master says that it guesses", async ({ page, site, open, problems }) => {
  site.rewrite = (name, content) => (name.endsWith(".bin") ? "not the data" : content);
  await open({ save: saveWith({ games: { classic: gameWith({ moves: "1", level: "master" }) } }) });
  await expect(page.locator(".notice")).toHaveAttribute("data-notice", "masterGuessed");
  expect(problems.splice(0).filter((problem) => !problem.includes("integrity"))).toEqual([]);
});

test("with no time at all, Master still proves its sowing", async ({ page, site }) => {
  await startBareWorker(page, site);
  await page.evaluate(() => call("get_view"));
  await page.workers()[0].evaluate(() => {
    let now = 0;
    performance.now = () => (now += 10_000);
  });
  const late = knownValues.filter(({ stones }) => stones >= 26 && stones <= 30);
  for (const { position, margins, best } of late.filter((it) => it.position.endsWith("t"))) {
    const text = JSON.stringify(practice({ position, level: "master" }));
    const pit = await page.evaluate(async (text) => {
      const { revision } = await call("import_save", { text });
      return (await call("ai_reply", { revision })).view.line.moves;
    }, text);
    expect(margins[pit - 1], position).toBe(best);
  }
});

test.describe("offline, on first use @offline", () => {
  test.beforeEach(async ({ page, site }) => {
    await stopWorkerClock(page);
    await page.goto(site.url);
    await cached(page);
    site.online = false;
  });

  test("a hint has the opening book, in the page of the first visit", async ({ page }) => {
    await press(page, "hint");
    await expect(page.locator("#caption")).toContainText("You win by 8 with best play");
    await expect(pit(page, "bottom", 3)).toHaveAttribute("data-mark", "hint");
  });

  test("a hint is a best pit, with its proven margin", async ({ page, open }) => {
    for (const { position, margins, best } of known("b").slice(0, 3)) {
      await open({ save: practice({ position }) });
      await ready(page);
      await press(page, "hint");
      const verdict =
        best === 0 ? "a draw" : `${best > 0 ? "You win" : "Computer wins"} by ${Math.abs(best)}`;
      await expect(page.locator("#caption")).toContainText(`${verdict} with best play`);
      const marked = await page.locator("[data-mark=hint]").getAttribute("data-pit");
      expect(margins[marked - 1]).toBe(best);
    }
  });

  test("a link shows every pit's margin", async ({ page, site }) => {
    for (const { position, margins } of [known("b")[3], known("t")[1]]) {
      await page.goto(`${site.url}?position=${position}`);
      const badges = page.locator(".badge[data-exact=true]");
      await expect
        .poll(() => badges.evaluateAll((all) => all.map((badge) => Number(badge.dataset.margin))))
        .toEqual(margins.filter((margin) => margin !== null));
    }
  });

  test("Master plays best, and the review agrees", async ({ page, open }) => {
    const [{ position, margins, best }] = known("t");
    await open({ save: practice({ position, level: "master" }) });
    await playOut(page, byKey(page));
    const { moves } = (await storedSave(page)).games.practice.line;
    expect(margins[moves[0] - 1]).toBe(best);

    await press(page, "review");
    // A loss by a mistake leads to its lesson, and then to the summary.
    await expect(page.locator(".lesson, [data-action=onward]")).toBeVisible();
    if (await page.locator(".lesson").isVisible()) await press(page, "close");
    await expect(page.locator(".review[data-complete=true]")).toBeVisible();
    const graph = await page
      .locator("#panel circle[data-exact=true]")
      .evaluateAll((dots) => dots.map((dot) => Number(dot.dataset.margin)));
    expect(graph).toHaveLength(moves.length + 1);
    expect(graph[0] + best).toBe(0);
    // Only the person errs, so the margin never rises.
    expect(graph).toEqual(graph.toSorted((a, b) => b - a));
  });
});
