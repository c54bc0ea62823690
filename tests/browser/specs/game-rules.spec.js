import { HARDEST_3X3, NINE_MOVES, NINE_MOVES_TAPS, after, isSolved, movable, published } from "../support/boards.js";
import { boardOf, expectBoard, link, open, reload, setHidden } from "../support/page.js";
import { click, deal, fromMenu, hintToTheEnd, winNineMoves } from "../support/playing.js";
import { expect, test } from "../support/test.js";

test("the clock runs from the first move to the win, only while the board can be seen", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await deal(page);
  const expectAfter = async (ms, shown) => {
    await page.clock.runFor(ms);
    await expect(page.getByTestId("time")).toHaveText(shown);
  };
  await expectAfter(5000, "0:00");
  await click(page, 5);
  await expectAfter(3100, "0:03");
  await setHidden(page, true);
  await page.clock.runFor(60_000);
  await setHidden(page, false);
  await expectAfter(1000, "0:04");
  await page.clock.setSystemTime(new Date("2031-01-01"));
  await page.getByTestId("undo").click();
  await expectAfter(1000, "0:05");
  await reload(page);
  await expectAfter(1000, "0:06");
  await winNineMoves(page);
  await expectAfter(9000, "0:06");
  await expect(page.getByTestId("undo")).toBeDisabled();
  await page.keyboard.press("z");
  await reload(page);
  await expect(page.getByTestId("solved")).toContainText("9 moves · 0:06.1");
});

test("undo and redo go by gestures, across a reload", async ({ page }) => {
  await deal(page);
  await click(page, 5, 2);
  await page.getByTestId("undo").click();
  await reload(page);
  for (const [id, moves] of [["undo", "0"], ["redo", "3"], ["redo", "5"]]) {
    await page.getByTestId(id).click();
    await expect(page.getByTestId("moves")).toHaveText(moves);
  }
  await expectBoard(page, after(NINE_MOVES, [13, 9, 5, 1, 2]));
  await expect(page.getByTestId("redo")).toBeDisabled();
});

test("each size keeps its own game, and a shuffled one can be brought back", async ({ page }) => {
  await deal(page);
  await click(page, 5);
  const board = await boardOf(page);
  for (const size of [3, 5]) {
    await page.getByTestId(`size-${size}`).click();
    await expect(page.locator(".tile")).toHaveCount(size * size - 1);
  }
  await page.getByTestId("size-4").click();
  await expectBoard(page, board);
  await page.getByTestId("shuffle").click({ clickCount: 2 });
  await expect(page.getByTestId("moves")).toHaveText("0");
  await fromMenu(page, "Bring back game (3 moves)");
  await expectBoard(page, board);
});

test("fewest moves and fastest time are separate bests, for each size", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  for (const [id, detour, ms, news] of [[1, [], 9000, "moves and time"], [2, [13, 13], 4000, "fastest time"]]) {
    await deal(page, NINE_MOVES, id);
    await click(page, ...detour, NINE_MOVES_TAPS[0]);
    await page.clock.runFor(ms);
    await click(page, ...NINE_MOVES_TAPS.slice(1));
    await expect(page.getByTestId("solved")).toContainText(`New best: ${news}`);
  }
  await expect(page.getByTestId("best")).toHaveText("Fewest 9 Fastest 0:04.0");
  await page.getByTestId("size-3").click();
  await expect(page.getByTestId("best")).toHaveText("–");
});

test("a hint sets no best, even after undo and reload", async ({ page }) => {
  await deal(page);
  await page.getByTestId("hint").click();
  await page.getByTestId("undo").click();
  await reload(page);
  await winNineMoves(page);
  await expect(page.getByTestId("solved")).not.toContainText("New best");
  await expect(page.getByTestId("best")).toHaveText("–");
});

test("a link's game resumes after a reload, sets no best, and spares the player's own", async ({ page }) => {
  await open(page, "#/play");
  await click(page, movable(await boardOf(page))[0]);
  const own = await boardOf(page);
  await open(page, `#/play?board=${encodeURIComponent(NINE_MOVES)}`);
  await expectBoard(page, NINE_MOVES);
  await click(page, NINE_MOVES_TAPS[0]);
  await reload(page);
  await click(page, ...NINE_MOVES_TAPS.slice(1));
  await expect(page.getByTestId("solved")).toContainText("9 moves");
  await expect(page.getByTestId("best")).toHaveText("–");
  await link(page, "My game").click();
  await expectBoard(page, own);
});

test("hints alone finish each size, on 3×3 by a shortest route", async ({ page }) => {
  for (const [board, limit] of [[HARDEST_3X3, 31], [published("antipodes17")[0].board, 220], [published("korf_felner50")[0].board, 450]]) {
    await deal(page, board);
    expect(await hintToTheEnd(page)).toBeLessThanOrEqual(limit);
    expect(isSolved(await boardOf(page))).toBe(true);
  }
});

test("a hint names its aim and its trick, marks its tiles and their homes, and links to its lesson", async ({ page }) => {
  await deal(page, "1 2 8 6/9 13 3 0/5 14 11 4/10 7 15 12");
  await page.getByTestId("hint").click();
  await expect(page.locator(".caption")).toContainText("3 and 4 go in together");
  await expect(page.locator(".tile.marked")).toHaveText(["3", "4"]);
  await expect(page.locator(".destinations div")).toHaveText(["3", "4"]);
  await expect(page.locator(".caption")).toContainText(/Park [34] in [34]’s place/);
  await link(page, "Lesson").click();
  await expect(page.getByRole("heading", { name: "A row’s last two tiles" })).toBeInViewport();
  await page.locator("#row-pair").getByRole("button", { name: "Show me a move" }).click();
  await page.goBack();
  await expect(page.locator(".caption")).toContainText("3 and 4 go in together");
  await link(page, "Lesson").click();
  await expect(page.locator("#row-pair").getByRole("status")).toContainText("1 move");
});
