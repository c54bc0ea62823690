import { exported } from "../support/backups.js";
import { dataFile } from "../support/boards.js";
import { manyResults, storeResults } from "../support/history.js";
import { button, chooseFile, fillStorage, link, open, reload, store, stored, unfold } from "../support/page.js";
import { deal, winNineMoves } from "../support/playing.js";
import { expect, test } from "../support/test.js";

const BACKUP = dataFile("saves/v1-backup.json");

async function openWith(page, results) {
  await open(page, "#/stats");
  await storeResults(page, results);
  await reload(page);
}

test("averages drop the best and the worst, leave out helped games, and follow a deletion and its undoing", async ({ page }) => {
  const results = [90, 100, 110, 150, 200, 60].map((moves) => ({ moves, ms: moves * 500 }));
  await openWith(page, [{ moves: 20, ms: 1000, helped: true }, ...results]);
  const figures = page.locator(".card", { hasText: "Fastest time" });
  await expect(figures).toContainText(/0:30.0Fewest moves60.*Current average of 51:00.0120.0Best average of 51:00.0120.0/);
  await expect(figures).not.toContainText("average of 12");
  await page.getByRole("button", { name: "Delete the game" }).first().click();
  await expect(figures).toContainText("0:45.0Fewest moves90");
  await button(page, "Undo").click();
  await reload(page);
  await expect(figures).toContainText("0:30.0Fewest moves60");
  await expect(page.locator(".games")).toContainText(/7 games finished.*Helped/);
  await expect(page.getByRole("img", { name: "A chart of each game" })).toBeVisible();
});

test("with 10,000 games the page stays small, and a move writes only its game", async ({ page }) => {
  await openWith(page, manyResults(10_000));
  await expect(page.locator(".games")).toContainText("10000 games finished");
  expect(await page.locator("main *").count()).toBeLessThan(500);
  await link(page, "Play").click();
  await page.getByTestId("board").waitFor();
  await page.evaluate(() => {
    const set = Storage.prototype.setItem;
    window.written = [];
    Storage.prototype.setItem = function (key, text) {
      window.written.push(key);
      set.call(this, key, text);
    };
  });
  await page.getByTestId("hint").click();
  expect(await page.evaluate(() => window.written)).toEqual([expect.stringMatching(/^fifteen\.shelf\./)]);
});

test("when storage runs short, replays make way for a result and the player is told", async ({ page }) => {
  await open(page, "#/stats");
  await chooseFile(page, BACKUP);
  await expect(page.locator("#backup")).toContainText("已导入 5 局");
  await deal(page);
  await button(page, "English").click();
  await fillStorage(page, 120);
  await winNineMoves(page);
  await expect(page.locator(".notices")).toContainText("oldest replays were removed");
  expect(Object.keys(await stored(page)).filter((key) => key.startsWith("fifteen.won."))).toHaveLength(6);
});

test("a backup carries everything to another browser, and merges without duplicates", async ({ page, browser, baseURL }) => {
  await open(page, "#/stats");
  await store(page, JSON.parse(dataFile("saves/v1-storage.json")));
  await reload(page);
  await button(page, "English").click();
  const backup = await exported(page, "Export everything");
  expect((await exported(page, "Export results as CSV")).split("\r\n").slice(0, 2)).toEqual([
    "date,size,moves,seconds,helped,board",
    "2026-12-25T01:00:02Z,3x3,26,2.500,false,shuffle",
  ]);

  const other = await (await browser.newContext({ baseURL, locale: "en" })).newPage();
  await openWith(other, [{ moves: 70, ms: 99_000 }]);
  for (const outcome of ["Imported 5 games.", "Already here: 5 games finished"]) {
    await chooseFile(other, backup);
    await expect(other.locator("#backup")).toContainText(outcome);
  }
  await link(other, "Play").click();
  await expect(other.getByTestId("best")).toHaveText("Fewest 70 Fastest 0:09.0");
  await expect(other.getByTestId("moves")).toHaveText("5");
  await other.context().close();
});

test("a refused file changes nothing, and says why", async ({ page }) => {
  await openWith(page, manyResults(3));
  await fillStorage(page, 300);
  const before = await stored(page);
  for (const [content, cause] of [
    [BACKUP.slice(0, 900), "The backup is damaged"],
    ['{"games":[]}', "not a Fifteen backup"],
    [BACKUP.replace('"v":1', '"v":3'), "newer version"],
    [BACKUP + " ".repeat(21 << 20), "limit of 20 MB"],
  ]) {
    await chooseFile(page, content);
    await expect(page.locator("#backup")).toContainText(new RegExp(`${cause}.*Nothing was changed`));
    expect(JSON.stringify(Object.entries(await stored(page)).sort()) === JSON.stringify(Object.entries(before).sort()), cause).toBe(true);
  }
});

test("a backup that does not fit brings in the bests and the newest games, and says what stayed out", async ({ page, browser, baseURL }) => {
  await openWith(page, [{ moves: 50, ms: 9000 }, ...manyResults(999)]);
  const backup = await exported(page, "Export everything");
  const other = await (await browser.newContext({ baseURL, locale: "en" })).newPage();
  await open(other, "#/stats");
  await fillStorage(other, 60_000);
  await chooseFile(other, backup);
  await expect(other.locator("#backup")).toContainText(/Imported \d{3} games.*no room for \d{3} games that you had finished/);
  await expect(other.locator(".counters")).toContainText("0:09.0Fewest moves50");
  await expect(other.locator(".games tbody tr").first()).toHaveText(await page.locator(".games tbody tr").first().textContent());
  await link(other, "Play").click();
  await other.getByTestId("hint").click();
  await expect(other.locator(".notice")).toHaveCount(0);
  await other.context().close();
});

test("an import shows what came in, whatever its size and even if it is unfinished", async ({ page }) => {
  const { results, games } = JSON.parse(BACKUP);
  const empty = { v: 1, moves: null, ms: null };
  const holding = (parts) => JSON.stringify({ app: "fifteen", v: 1, bests: [empty, empty, empty], games: [], results: [], replays: [], ...parts });
  await open(page, "#/stats");
  await chooseFile(page, holding({ results: results.filter(({ size }) => size === 3) }));
  await expect(page.locator(".games")).toContainText("3 games finished");
  await chooseFile(page, holding({ games: games.filter(({ done }) => done === 4) }));
  await expect(page.locator("#backup [role=status]")).toHaveText("Imported 1 game in progress.");
});

test("an export has a type, so that no system renames it", async ({ page }) => {
  await open(page, "#/stats");
  await page.evaluate(() => {
    const create = URL.createObjectURL;
    window.types = [];
    URL.createObjectURL = (blob) => window.types.push(blob.type) && create(blob);
  });
  await exported(page, "Export everything");
  await exported(page, "Export results as CSV");
  expect(await page.evaluate(() => window.types)).toEqual(["application/json", "text/csv"]);
});

test("a double tap deletes one game, which can be restored for 30 days", async ({ page }) => {
  const heading = page.locator(".games h2");
  const after = async (days) => {
    await page.clock.setFixedTime(Date.UTC(2027, 0, 1 + days));
    await reload(page);
  };
  await openWith(page, manyResults(5));
  await after(0);
  const bin = await page.getByRole("button", { name: "Delete the game" }).first().boundingBox();
  await page.mouse.dblclick(bin.x + bin.width / 2, bin.y + bin.height / 2);
  await page.mouse.click(bin.x + bin.width / 2, bin.y + bin.height / 2);
  await expect(heading).toHaveText("4 games finished");
  await link(page, "Guide").click();
  await page.goBack();
  await button(page, "Undo").click();
  await expect(heading).toHaveText("5 games finished");

  for (const nth of [1, 0]) await page.getByRole("button", { name: "Delete the game" }).nth(nth).click();
  await after(29);
  await unfold(page, "Recently deleted (2)");
  await button(page, "Restore").first().click();
  await expect(heading).toHaveText("4 games finished");
  await after(31);
  await expect(page.locator(".games")).not.toContainText("Recently deleted");
});
