// The first level, other sizes, the calendar, pausing and the win.
import { NINE_MOVES, NINE_MOVES_TAPS, after } from "../support/boards.js";
import { button, copiedBy, expectBoard, link, open, reload } from "../support/page.js";
import { click, deal, hintToTheEnd, openWays, press, winNineMoves } from "../support/playing.js";
import { expect, test } from "../support/test.js";

test("a first visit names the goal and leads to level 1, whose win leads to level 2", async ({ page }) => {
  await open(page, "");
  await expect(page.locator(".caption")).toContainText("Put the tiles in order: tap or slide them.");
  await link(page, "New? Try level 1").click();
  await expect(page.locator(".caption")).toContainText("4, then 5, then 8");
  await click(page, 4, 5, 8);
  await expect(page.getByTestId("solved").getByRole("img")).toHaveAccessibleName("3 of 3 stars");
  await button(page, "Continue: level 2").click();
  await expect(page.getByRole("grid")).toBeFocused();
  await reload(page);
  await expectBoard(page, "0 2 3/1 5 6/4 7 8");
  await openWays(page, "Levels");
  await expect(page.locator(".levels button").first()).toHaveAccessibleName("Level 1: 3×3, par 3. 3 of 3 stars");
});

test("any size can be chosen, hinted to the end and reviewed, and Stats lists only that one", async ({ page }) => {
  await open(page, "#/play");
  await button(page, "Other sizes").click();
  await page.getByLabel("Width").selectOption({ label: "3" });
  await page.getByLabel("Height").selectOption({ label: "2" });
  await button(page, "Play 3×2").click();
  await hintToTheEnd(page);
  await expectBoard(page, "1 2 3/4 5 0");
  await page.getByTestId("open-review").click();
  await expect(page.getByTestId("review")).toHaveAttribute("data-distances", /1 0$/);
  await link(page, "Stats").click();
  await expect(page.getByRole("group", { name: "Size" }).getByRole("button")).toHaveText(["3×2"]);
});

test("a 10×10 is legible on a 360-pixel phone", async ({ browser, baseURL }) => {
  const page = await browser.newPage({ baseURL, viewport: { width: 360, height: 640 }, hasTouch: true });
  await open(page, "#/play?size=10x10");
  await expect(page.getByTestId("board")).toBeInViewport({ ratio: 1 });
  const [fontSize, spare] = await page.getByTestId("tile-88").locator("span").evaluate((face) => {
    const digits = new Range();
    digits.selectNodeContents(face);
    return [parseFloat(getComputedStyle(face).fontSize), face.clientWidth - digits.getBoundingClientRect().width];
  });
  expect(fontSize).toBeGreaterThanOrEqual(16);
  expect(spare).toBeGreaterThanOrEqual(4);
  await page.close();
});

test("the calendar opens a past board, whose win has its date, its shortest and a line to share", async ({ page, baseURL }) => {
  await page.clock.setFixedTime(new Date("2027-01-10T12:00Z"));
  await open(page, "#/play?size=3");
  await openWays(page, "Calendar");
  await expect(page.locator(".calendar a")).toHaveCount(10);
  await button(page, "Month before").click();
  await link(page, "2026-12-25").click();
  await expectBoard(page, "2 8 1/3 0 4/5 7 6");
  await hintToTheEnd(page);
  await expect(page.getByTestId("solved")).toContainText(/2026-12-25.*Shortest: 24/);
  expect(await copiedBy(page, "Share")).toContain(`${baseURL}#/play?daily=2026-12-25&size=3`);
  await openWays(page, "Calendar");
  await button(page, "Month before").click();
  await expect(link(page, "2026-12-25 Won later")).toBeVisible();
});

test("a pause covers the tiles, and ends where it began", async ({ page }) => {
  await deal(page);
  await click(page, 5);
  await button(page, "Pause").click();
  await expect(page.getByTestId("tile-1")).toBeHidden();
  await press(page, "ArrowLeft");
  await button(page, "Resume").click();
  await expect(page.getByTestId("tile-1")).toBeVisible();
  await expectBoard(page, after(NINE_MOVES, [13, 9, 5]));
});

test("a win can be retried, and a later visit opens on a new game", async ({ page, context }) => {
  await deal(page);
  await winNineMoves(page);
  await expect(page.getByTestId("solved")).toBeFocused();
  await button(page, "Retry").click();
  await expectBoard(page, NINE_MOVES);
  await expect(page.locator(".caption")).toContainText("sets no best");
  const later = await context.newPage();
  await open(later, "");
  await expect(later.getByTestId("moves")).toHaveText("0");
});

test("P keeps the focus on the board, and the clock stands under the settings", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await deal(page);
  await page.getByRole("grid").focus();
  await press(page, "ArrowDown", "p");
  await expect(page.locator(".board-area :focus")).toHaveText("Resume");
  await press(page, "p");
  await expect(page.getByRole("grid")).toBeFocused();
  await button(page, "Settings").click();
  await page.clock.runFor(30_000);
  await press(page, "Escape");
  // A dialog is hidden a moment before the page hears that it has closed, and removes it.
  await expect(page.locator("dialog")).toHaveCount(0);
  await page.clock.runFor(2100);
  await expect(page.getByTestId("time")).toHaveText("0:02");
});

test("a win has one main action, and no button that does nothing", async ({ page }) => {
  await deal(page);
  await winNineMoves(page);
  await expect(page.getByTestId("solved").getByRole("button")).toHaveText(["New game"]);
  await expect(page.locator(".tools > :is(a, button):visible")).toHaveText(["Retry", "Review", "Share"]);
  await expect(page.locator(".play [aria-disabled]:visible")).toHaveCount(0);
});

test("a snake has its goal in view, a link to share, and its own history", async ({ page }) => {
  await open(page, "#/play?size=3");
  await openWays(page, "Snake");
  await expect(page.locator(".caption .goal")).toHaveAccessibleName(/1 2 3\/6 5 4\/7 8 0/);
  await hintToTheEnd(page);
  await expectBoard(page, "1 2 3/6 5 4/7 8 0");
  const shared = (await copiedBy(page, "Share")).split(" ").at(-1);
  await page.getByTestId("open-review").click();
  await expect(page.getByTestId("review")).toHaveAttribute("data-distances", /2 1 0$/);
  await link(page, "Stats").click();
  await expect(page.getByRole("group", { name: "Kind of game" }).getByRole("button")).toHaveText(["Snake"]);
  await open(page, shared);
  await expect(page.locator(".caption")).toContainText("Snake.");
});

test("blind hides the numbers from eyes and screen readers alike, until the win", async ({ page }) => {
  await open(page, `#/play?board=${NINE_MOVES}&variant=blind`);
  const face = page.getByTestId("tile-4").locator("span");
  const firstRow = page.getByRole("grid").getByRole("row").first();
  await expect(firstRow).toHaveAccessibleName("5 1 2 4");
  await click(page, NINE_MOVES_TAPS[0]);
  await expect(face).toHaveCSS("font-size", "0px");
  await expect(page.locator(".tile.home")).toHaveCount(0);
  await expect(firstRow).toHaveAccessibleName("gap tile tile tile");
  await expect(page.locator(".play > [role=status]")).toHaveText("Tiles slid down: 3. 3 moves.");
  await expect(page.locator(".caption")).not.toContainText("in place");
  await click(page, ...NINE_MOVES_TAPS.slice(1));
  await expect(page.getByTestId("solved")).toContainText("Blind");
  await expect(face).not.toHaveCSS("font-size", "0px");
});
