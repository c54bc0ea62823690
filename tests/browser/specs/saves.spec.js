import { exported, picturesIn } from "../support/backups.js";
import { NINE_MOVES, NINE_MOVES_TAPS, after, dataFile, movable } from "../support/boards.js";
import { boardOf, button, chooseFile, expectBoard, fillStorage, link, open, reload, store, stored } from "../support/page.js";
import { click, deal, expectMenu, fromMenu, winNineMoves } from "../support/playing.js";
import { expect, test } from "../support/test.js";

const VERSION_1 = JSON.parse(dataFile("saves/v1-storage.json"));
const LAST_RELEASE = JSON.parse(dataFile("saves/speed-v1-storage.json"));
const PICTURES = JSON.parse(dataFile("saves/speed-v1-pictures.json"));

async function openWith(page, records) {
  await open(page, "#/guide");
  await store(page, records);
  await reload(page);
  await open(page, "#/play?lang=en");
}

async function expectPlayable(page) {
  const board = await boardOf(page);
  await click(page, movable(board)[0]);
  await expectBoard(page, after(board, [movable(board)[0]]));
}

async function expectToldOnce(page, words) {
  await expectPlayable(page);
  await expect(page.locator(".notice")).toHaveText([new RegExp(words)]);
  await button(page, "Dismiss").click();
  await expectPlayable(page);
  await expect(page.locator(".notice")).toHaveCount(0);
}

test("version 1 saves open whole", async ({ page }) => {
  await openWith(page, VERSION_1);
  await expect(page.getByTestId("moves")).toHaveText("5");
  await expect(page.getByTestId("best")).toHaveText("Fewest 91 Fastest 0:09.0");
  await expect(page.getByTestId("redo")).toBeEnabled();
  await expectMenu(page, [/./, /Bring back game/, /./]);
  await link(page, "Solver").click();
  await expectBoard(page, "7 2 4/5 0 6/8 3 1");
  await expect(page.locator(".notice")).toHaveCount(0);
});

async function expectLastReleasesSaves(page) {
  await expect(page.getByTestId("moves")).toHaveText("9");
  await expect(page.getByTestId("tile-1").locator("span")).toHaveCSS("background-image", /blob:/);
  await expect(page.getByTestId("session")).toBeAttached();
  await link(page, "求解").click();
  await expect(page.getByTestId("tile-9").locator("span")).toHaveCSS("background-image", /blob:/);
  await expect(page.locator(".notice")).toHaveCount(0);
}

for (const spare of [undefined, 0]) {
  test(`the last release's saves open whole with ${spare ?? "plenty of"} room, and a backup carries them with their pictures`, async ({ page, browser, baseURL }) => {
    await page.clock.setFixedTime(Date.UTC(2027, 0, 3));
    await page.goto("sw.js");
    await store(page, LAST_RELEASE);
    await picturesIn(page, PICTURES);
    if (spare !== undefined) await fillStorage(page, spare);
    await open(page, "./#/play");
    await expectLastReleasesSaves(page);
    await link(page, "战绩").click();
    const backup = await exported(page, "导出全部");

    const other = await (await browser.newContext({ baseURL, locale: "en" })).newPage();
    await open(other, "#/stats");
    await chooseFile(other, backup);
    await expect(other.locator("#backup [role=status]")).toHaveText(/已导入 12 局.*已导入设置.*已导入你的照片.*2 张图片/);
    expect(await picturesIn(other)).toEqual(PICTURES);
    await link(other, "游戏").click();
    await expectLastReleasesSaves(other);
    await other.context().close();
  });
}

test("a game begun on one device and won on another is finished on both", async ({ page, browser, baseURL }) => {
  const other = await (await browser.newContext({ baseURL, locale: "en" })).newPage();
  const carry = async (from, to) => {
    for (const device of [from, to]) await open(device, "#/stats");
    await chooseFile(to, await exported(from));
    return to.locator("#backup [role=status]");
  };
  await deal(page);
  await click(page, NINE_MOVES_TAPS[0]);
  await carry(page, other);
  await link(other, "Play").first().click();
  await click(other, ...NINE_MOVES_TAPS.slice(1));
  await expect(await carry(page, other)).toHaveText("Left out 1 game in progress that you have finished since.");
  await expect(await carry(other, page)).toHaveText(/Imported 1 game.*Closed 1 game/);
  await link(page, "Play").first().click();
  await expect(page.getByTestId("moves")).toHaveText("0");
  await expect(page.getByTestId("best")).toContainText("Fewest 9 ");
  await expectMenu(page, ["Solve this position"]);
  await other.context().close();
});

test("a backup carries a long list and its answers", async ({ page, browser, baseURL }) => {
  const text = `board,notes\n${`867254301,${"-".repeat(999)}\n123406758,\n`.repeat(70)}`;
  const solved = "[data-testid=list-row][data-status=optimal]";
  await open(page, "#/solve");
  await page.getByTestId("paste").fill(text);
  await page.getByTestId("solve").click();
  await expect(page.locator(solved)).toHaveCount(140);
  await link(page, "Stats").click();

  const other = await (await browser.newContext({ baseURL, locale: "en" })).newPage();
  await open(other, "#/stats");
  await chooseFile(other, await exported(page));
  await expect(other.locator("#backup [role=status]")).toContainText("Imported the solver’s work.");
  await expect.poll(async () => Object.keys(await picturesIn(other))).toHaveLength(2);
  await open(other, "#/class");
  await expect(other.getByTestId("paste")).toHaveValue(text);
  await expect(other.locator(solved)).toHaveCount(140);
  await other.context().close();
});

test("blocked storage leaves the game playable", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  });
  await open(page, "#/play");
  await expectToldOnce(page, "blocks storage");
});

test("full storage leaves the game playable", async ({ page }) => {
  await deal(page);
  await fillStorage(page);
  await expectToldOnce(page, "Storage is full");
});

test("a damaged record is set aside, and takes no other with it", async ({ page }) => {
  const damaged = VERSION_1["fifteen.game.4"].slice(0, 90);
  await openWith(page, { ...VERSION_1, "fifteen.game.4": damaged });
  await expectToldOnce(page, "set aside");
  await expect(page.getByTestId("best")).toHaveText("Fewest 91 Fastest 0:09.0");
  expect(await stored(page)).toMatchObject({ "fifteen.damaged.1.game.4": damaged, "fifteen.bests.3x3": VERSION_1["fifteen.bests.3"] });
  await expectMenu(page, [/./, "Bring back game (4 moves)", /./]);
});

test("a record from a newer version is left untouched", async ({ page }) => {
  const newer = { "fifteen.game.4": '{"v":2,"board":"?"}', "fifteen.bests.4": '{"v":2}' };
  await openWith(page, newer);
  await expectToldOnce(page, "newer version");
  expect(await stored(page)).toMatchObject(newer);
});

test("two tabs stay in step, and one can bring back what the other displaced", async ({ page, context }) => {
  await deal(page);
  const other = await context.newPage();
  await open(other, "#/play");
  await click(page, NINE_MOVES_TAPS[0]);
  await expectBoard(other, after(NINE_MOVES, [13, 9, 5]));
  await other.getByTestId("shuffle").click();
  await expectBoard(page, await boardOf(other));
  await fromMenu(page, "Bring back game (3 moves)");
  await page.getByTestId("undo").click();
  await expectBoard(other, NINE_MOVES);
  await winNineMoves(other);
  await expect(page.getByTestId("best")).toContainText("Fewest 9 ");
});

test.describe("in Firefox, which asks the player before it protects storage", () => {
  test.use({ userAgent: "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0" });

  test("a word comes first", async ({ page }) => {
    await page.addInitScript(() => (StorageManager.prototype.persist = async () => (window.wasAsked = true)));
    await deal(page);
    await winNineMoves(page);
    await expect(page.locator(".notices")).toContainText("may clear your games");
    expect(await page.evaluate(() => window.wasAsked)).toBeUndefined();
    await button(page, "Keep my games").click();
    await expect.poll(() => page.evaluate(() => window.wasAsked)).toBe(true);
  });
});
