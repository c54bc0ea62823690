import { HARDEST_3X3, NINE_MOVES, NINE_MOVES_TAPS, after } from "../support/boards.js";
import { button, expectBoard, link, open } from "../support/page.js";
import { click, deal, fromMenu } from "../support/playing.js";
import { sharedBy } from "../support/sharing.js";
import { expectStatus, solutionOf } from "../support/solving.js";
import { expect, test } from "../support/test.js";

test("a copied link holds the board and the goal after the #", async ({ page, baseURL }) => {
  await open(page, "#/solve");
  await page.getByTestId("paste").fill("724506831\n012345678");
  const address = await sharedBy(page, "Copy link");
  expect(address).toBe(`${baseURL}#/solve?board=7,2,4/5,0,6/8,3,1&goal=gap-first`);
  await button(page, "Clear").click();
  await open(page, address);
  await page.getByTestId("solve").click();
  await expect(page.getByTestId("result")).toContainText(/26 moves.*gap first/);
});

test("Back and Forward go between boards and pages, and a link spares what was entered", async ({ page }) => {
  await open(page, "#/solve");
  await page.getByTestId("paste").fill(HARDEST_3X3);
  await open(page, `#/solve?board=${encodeURIComponent("[[5,1,2,4],[9,6,3,8],\n[13,10,7,11],[None,14,15,12]]")}`);
  await link(page, "Play this board").click();
  await expect(page.locator(".caption")).toContainText("From a link");
  await page.goBack();
  await expect(page.getByTestId("solve")).toBeVisible();
  await expectBoard(page, NINE_MOVES);
  await page.goBack();
  await expectBoard(page, HARDEST_3X3);
  await page.goForward();
  await expectBoard(page, NINE_MOVES);
});

test("Solve this position counts as a hint, and says so first", async ({ page }) => {
  await deal(page);
  await click(page, NINE_MOVES_TAPS[0]);
  await fromMenu(page, "Solve this position");
  await button(page, "Solve it anyway").click();
  await expectStatus(page, "optimal");
  expect(await solutionOf(page)).toEqual([1, 2, 3, 7, 11, 12]);
  await page.goBack();
  await expect(page.locator(".caption")).toContainText("Helped");
  await expectBoard(page, after(NINE_MOVES, [13, 9, 5]));
});

test("a damaged link gets a message that names the cause", async ({ page }) => {
  for (const [address, words] of [
    ["#/solve?board=1,2,3/4,5,6/7", "row 3 is"],
    ["#/solve?board=%E0%A4%A", "link is damaged"],
    ["#/solve?board=8,6,7/2,5,4/3,0,1&goal=gap-fi", "link is damaged"],
    ["#/play?board=<img src=x>", "No board was found"],
    ["#/play?board=2,1,3/4,5,6/7,8,0", "cannot be solved"],
    ["#/play?size=12x3", "from 2 to 10"],
    ["#/play?daily=2026-02-30&size=4", "link is damaged"],
    ["#/review?game=12", "not on this device"],
    ["#/review?board=8,6,7/2,5,4/3,0,1&moves=UUU", "link is damaged"],
  ]) {
    await open(page, address);
    await expect(page.locator("main"), address).toContainText(words, { ignoreCase: true });
  }
});
