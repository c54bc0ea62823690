import { HARDEST_3X3, NINE_MOVES, published } from "../support/boards.js";
import { button, open, reload } from "../support/page.js";
import { openEmbedded } from "../support/sharing.js";
import { expectStatus, openAndSolve, openFold, solve } from "../support/solving.js";
import { expect, test } from "../support/test.js";

const result = (page) => page.getByTestId("result");

test("one switch chooses the fewest taps, and the choice outlasts a reload and goes into links", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { board, fewest } = published("korf100_taps")[0];
  await openAndSolve(page, board);
  await expect(result(page)).toContainText(/57 moves\s*proved optimal\s*\d+ taps/);
  await button(page, "Fewest taps").press("Enter");
  await expect(result(page)).toContainText(new RegExp(`${fewest} taps\\s*proved optimal\\s*\\d+ moves`));
  await expect(button(page, "Fewest taps")).toBeFocused();
  await expect(page.locator(".follower .count")).toContainText(`of ${fewest}`);

  await reload(page);
  await expect(result(page)).toContainText(new RegExp(`${fewest} taps\\s*proved optimal`));
  await page.locator(".open-share").click();
  await expect(page.locator(".share")).toContainText(`${fewest} taps: proved optimal.`);
  await button(page, "Copy link").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/#\/solve\?board=.*&metric=taps$/);
});

test("a link asks for taps in the solver, its checker and an embed", async ({ page }) => {
  await open(page, "#/solve?board=1,2,3/4,5,6/0,7,8&metric=taps");
  await openFold(page, "Check");
  await page.getByTestId("your-moves").fill("7 7 7 8");
  await expect(page.getByTestId("verdict")).toContainText("solves the board in 3 taps. That is 2 taps more than the shortest, which is 1. It takes 4 moves.");
  await expect(page.getByTestId("verdict")).toHaveAttribute("data-moves", "4");

  await openEmbedded(page, `board=${NINE_MOVES.replaceAll(" ", ",")}&metric=taps`, "optimal");
  await expect(result(page)).toContainText(/5 taps.*proved optimal.*9 moves/);
});

test("a large board gets a short answer, and a bound in taps", async ({ page }) => {
  await open(page, "#/solve?metric=taps");
  const { board } = published("korf_felner50")[0];
  await page.getByTestId("paste").fill(board);
  await page.getByTestId("solve").click();
  await expect(result(page).locator("h2")).toHaveText(/^5\d taps$/);
  await page.getByTestId("stop").click();
  await expectStatus(page, "unproved");
  await page.locator(".unproved summary").click();
  await expect(page.locator(".bounds")).toHaveText(/^found 5\d, at least [23]\d$/);
  expect(await solve(page, NINE_MOVES)).toMatchObject({ status: "optimal", length: 5 });
});

test("a list gives both counts, and compares only the lengths of its metric", async ({ page }) => {
  await open(page, "#/solve");
  await page.getByTestId("paste").fill(`board,taps\n${NINE_MOVES},4\n${HARDEST_3X3},`);
  await expect(result(page)).toContainText("not compared with the fewest moves");
  await button(page, "Fewest taps").click();
  await page.getByTestId("solve").click();
  await expectStatus(page, "optimal");
  await expect(page.getByRole("columnheader")).toContainText(["Taps", "Answer", "Moves", "Expected"]);
  await expect(page.getByTestId("list-row").first().getByRole("cell")).toContainText(["5", "proved", "9", "≠ 4"]);
});

test("in Speed, a review can count in taps", async ({ page }) => {
  await open(page, `#/play?board=${NINE_MOVES}&speed=1`);
  await page.getByTestId("board").focus();
  for (const key of "Left Left Right Right Down Down Down Left Left Up Up Left Up".split(" ")) await page.keyboard.press(`Arrow${key}`);
  await page.getByTestId("open-review").click();
  await button(page, "Fewest taps").click();
  const review = page.getByTestId("review");
  await expect(review).toHaveAttribute("data-distances", "5 6 5 4 3 2 1 0");
  await expect(review).toContainText("You: 7 taps. Shortest: 5");
  await button(page, "Tap 1 cost 2 taps").click();
  await expect(page.locator(".position")).toContainText("Next you slid 14 and 15 left, which lost a step");
});
