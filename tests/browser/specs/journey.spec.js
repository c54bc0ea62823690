// The levels' chapters, and what a return is offered.
import { levelsWon, storeResults } from "../support/history.js";
import { boardOf, button, expectBoard, link, open, reload } from "../support/page.js";
import { click, hintToTheEnd, openWays, press } from "../support/playing.js";
import { expect, test } from "../support/test.js";

test("whoever has begun the levels is offered the next on a return, and nobody else is", async ({ page }) => {
  const offer = page.getByTestId("continue");
  await open(page, "#/play?size=3");
  await hintToTheEnd(page);
  await page.getByTestId("shuffle").click();
  await reload(page);
  await expect(page.locator(".thread")).toHaveCount(0);

  await open(page, "#/play?level=1");
  await expectBoard(page, "1 2 3/0 4 6/7 5 8");
  await click(page, 4, 5, 8);
  await open(page, "");
  await expect(offer).toHaveText("Continue: level 2");
  await press(page, "h");
  await expect(offer).toHaveCount(0);
  await reload(page);
  await offer.click();
  await expectBoard(page, "0 2 3/1 5 6/4 7 8");
});

test("a chapter's last win uncovers its picture, which can then be played", async ({ page }) => {
  await open(page, "#/stats");
  await storeResults(page, levelsWon(9));
  await open(page, "#/play");
  await openWays(page, "Pictures");
  await expect(page.locator(".pictures button")).toHaveText(["Numbers", "Lighthouse", "Balloons", "Pond"]);
  await button(page, "Levels").click();
  await expect(page.locator(".levels button")).toHaveCount(60);
  await expect(page.locator(".chapter").first().getByRole("img").first()).toHaveAccessibleName("9 of 30 stars");
  await page.getByRole("button", { name: "Level 10:" }).click();
  await expect(page).toHaveURL(/level=10$/);
  await hintToTheEnd(page);
  await expect(page.getByTestId("solved")).toContainText(/Picture uncovered.*Continue: level 11/);
  await button(page, "Play the picture").click();
  await expect(page.getByTestId("tile-15").locator("span")).toHaveCSS("background-image", /garden\.svg/);
});

test("a level can be restarted, and Undo takes that back", async ({ page }) => {
  await open(page, "#/play?level=35");
  const start = await boardOf(page);
  await expect(button(page, "Restart")).toHaveCount(0);
  await press(page, "ArrowDown", "ArrowRight");
  const left = await boardOf(page);
  await button(page, "Restart").click();
  await expectBoard(page, start);
  await expect(page.getByRole("grid")).toBeFocused();
  await page.getByTestId("undo").click();
  await expectBoard(page, left);
});

test("Stats opens on games, stars and the streak, with no average before five games", async ({ page }) => {
  await open(page, "#/stats");
  await storeResults(page, [...levelsWon(2), { moves: 90, ms: 45_000 }]);
  await reload(page);
  await expect(page.locator(".overview .value")).toHaveText(["3", "2/180", "0 days"]);
  await expect(page.locator(".counters")).toContainText("0:45.0Fewest moves90");
  await expect(page.locator(".stats")).not.toContainText("verage");
  await link(page, "Continue: level 3").click();
  await expect(page.locator(".caption")).toContainText("Level 3.");
});
