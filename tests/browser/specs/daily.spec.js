import { NINE_MOVES } from "../support/boards.js";
import { copiedBy, expectBoard, link, open, reload } from "../support/page.js";
import { deal, hintToTheEnd } from "../support/playing.js";
import { expect, test } from "../support/test.js";

test.use({ timezoneId: "Asia/Shanghai" });

async function playDaily(page, time) {
  await page.clock.setFixedTime(new Date(time));
  await page.reload();
  await page.locator(".other-game").click();
  await expect(page.locator(".caption")).toContainText("Daily board");
}

test("the daily board follows the local date, sits beside the ordinary game, and keeps a streak", async ({ page, baseURL }) => {
  await deal(page);
  await playDaily(page, "2026-12-24T17:00Z");
  await page.getByTestId("size-3").click();
  await expectBoard(page, "2 8 1/3 0 4/5 7 6");
  await hintToTheEnd(page);
  await expect(page.getByTestId("solved")).toContainText("Shortest: 24");
  const line = await copiedBy(page, "Share");
  expect(line).toMatch(/^Fifteen 3×3, 2026-12-25: 24 moves \(shortest 24\) in 0:\d\d\.\d, with help /);
  expect(line.split(" ").at(-1)).toBe(`${baseURL}#/play?daily=2026-12-25&size=3`);

  await link(page, "My game").click();
  await expect(page.locator(".other-game")).toHaveAccessibleName("Daily Daily streak: 1 day; today’s is done.");
  await page.getByTestId("size-4").click();
  await expectBoard(page, NINE_MOVES);
  await page.getByTestId("size-5").click();
  await playDaily(page, "2026-12-26T10:00Z");
  await hintToTheEnd(page);
  await expect(page.getByTestId("solved")).toContainText(/Daily streak: 2 days.*Best found: \d+/, { timeout: 40_000 });
});

test("another day's link opens that day's board, but not for the streak", async ({ page }) => {
  await page.clock.setFixedTime(new Date("2027-03-01"));
  await open(page, "#/play?daily=2026-12-25&size=4");
  await expectBoard(page, "7 8 4 0/3 13 15 12/9 14 2 11/6 10 5 1");
  await expect(page.locator(".caption")).toContainText("2026-12-25: not for the streak");
});

test("Daily opens today's board on a page that was left open past midnight", async ({ page }) => {
  await page.clock.setFixedTime(new Date("2026-12-24T15:59Z"));
  await open(page, "#/play");
  await page.clock.setFixedTime(new Date("2026-12-24T16:01Z"));
  await link(page, "Daily").click();
  await expect(page.locator(".caption")).toContainText("Daily board, 2026-12-25");
  await expect(page).toHaveURL(/#\/play\?daily=2026-12-25&size=4$/);
});

test("without a worker, the line to share compares the win with nothing", async ({ page, context }) => {
  await context.route(/worker/, (request) => request.abort());
  await open(page, "#/play?daily=today&size=4");
  await hintToTheEnd(page);
  expect(await copiedBy(page, "Share")).toMatch(/: \d+ moves in 0:/);
});

test("the next day, yesterday's card and the player's own game both offer today's board", async ({ page }) => {
  await page.clock.setFixedTime(new Date("2026-12-25T04:00Z"));
  await open(page, "#/play?daily=today&size=3");
  await hintToTheEnd(page);
  await page.clock.setFixedTime(new Date("2026-12-26T04:00Z"));
  await reload(page);
  await expect(page.getByTestId("solved")).toContainText(/2026-12-25.*Play today’s daily/);
  await link(page, "My game").click();
  await link(page, "Today’s daily is open 1-day streak").click();
  await expect(page.locator(".caption")).toContainText("Daily board, 2026-12-26");
});
