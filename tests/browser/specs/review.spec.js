import { NINE_MOVES, NINE_MOVES_TAPS, after, published } from "../support/boards.js";
import { boardOf, button, expectBoard, link, open } from "../support/page.js";
import { click, deal, dragFinger, hintToTheEnd } from "../support/playing.js";
import { solve } from "../support/solving.js";
import { PHONE, expect, test } from "../support/test.js";

async function reviewHints(page, board) {
  await open(page, `#/play?board=${board}`);
  const moves = await hintToTheEnd(page);
  await page.getByTestId("open-review").click();
  return moves;
}

test("a review marks the moves that lost a step, and leads on from any position", async ({ page }) => {
  await deal(page);
  await click(page, 15, 14, ...NINE_MOVES_TAPS);
  await page.getByTestId("open-review").click();
  const review = page.getByTestId("review");
  await expect(review).toHaveAttribute("data-distances", "9 10 11 10 9 8 7 6 5 4 3 2 1 0");
  await expect(review).toContainText(/You: 13 moves. Shortest: 9.*tiles a second/);
  await expect(review.getByRole("rowheader")).toHaveText(["Row 1", "Row 2", "Finish"]);
  await expect(review.locator("tbody tr").first()).toHaveText(/^Row 11010/);

  await page.getByLabel("Position").fill("7");
  await expectBoard(page, after(NINE_MOVES, [13, 9, 5]));
  await button(page, "Moves 1 to 2 cost 4 moves").click();
  await expect(page.locator(".position")).toContainText("Next you slid 14 left, which lost a step");
  const plot = await page.locator(".seekable svg").boundingBox();
  await page.mouse.click(plot.x + (plot.width * 2) / 13, plot.y + 20);
  await expectBoard(page, after(NINE_MOVES, [14, 15]));

  await expect(button(page, "Watch the better line")).toHaveCount(0);
  await page.getByLabel("Position").fill("1");
  await button(page, "Watch the better line").click();
  await expect(page.locator("#ways-on")).toBeFocused();
  await expect(page.locator(".under")).toContainText("of 10 moves made");
  await button(page, "Back to my moves").click();
  await link(page, "Play on from here").click();
  await expect(page.locator(".caption")).toContainText("sets no best");
  await expectBoard(page, after(NINE_MOVES, [14]));
});

test.describe(() => {
  test.use(PHONE);

  test("on a phone the chart is on the first screen and scrolls the page, and Back finds the place again", async ({ page }) => {
    await open(page, `#/review?board=${NINE_MOVES}&moves=L2R2D3L2U2LU`);
    await page.locator("[data-distances]").waitFor();
    for (const part of [".seekable", ".tray", ".scrubber"]) await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
    await page.setViewportSize({ width: 390, height: 500 });
    await page.getByLabel("Position").fill("2");
    await page.evaluate(() => scrollTo(0, 0));
    const { x, y } = await page.locator(".seekable svg").boundingBox();
    await dragFinger(page, [x + 200, y + 50], [x + 205, y - 90]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await link(page, "Play on from here").click();
    await page.locator(".play").waitFor();
    await page.goBack();
    await expect(page.locator(".position")).toContainText("2 of 13 moves made");
    await expect(link(page, "Play on from here")).toBeInViewport();
  });
});

test("a 4×4 review agrees with solving its positions afresh", async ({ page, context }) => {
  const { board, fewest } = published("korf100")[1];
  const moves = await reviewHints(page, board);
  const distances = (await page.locator("[data-distances]").getAttribute("data-distances")).split(" ").map(Number);
  expect([distances.length, distances[0], distances.at(-1)]).toEqual([moves + 1, fewest, 0]);
  await expect(page.locator(".stretches li")).toHaveCount(3);
  const solver = await context.newPage();
  await open(solver, "#/solve");
  for (let at = 3; at < moves; at += 11) {
    await page.getByLabel("Position").fill(String(at));
    expect((await solve(solver, await boardOf(page))).length, `after ${at} moves`).toBe(distances[at]);
  }
});

test("a 5×5 review can be left, and shows a band rather than figures that are not proved", async ({ page }) => {
  await reviewHints(page, published("korf_felner50")[0].board);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await link(page, "Stats").click();
  await link(page, "Review").click();
  await expect(page.getByTestId("review")).toContainText("Where the chart is a band", { timeout: 80_000 });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(/Shortest: between \d+ and \d+/);
  await expect(page.getByTestId("review")).not.toHaveAttribute("data-distances");
});
