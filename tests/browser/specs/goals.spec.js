import { after } from "../support/boards.js";
import { boardOf, button, expectBoard, link, open, reload, unfold } from "../support/page.js";
import { click, hintToTheEnd } from "../support/playing.js";
import { sharedBy } from "../support/sharing.js";
import { expectStatus, solutionOf, solve, toTheEnd } from "../support/solving.js";
import { expect, test } from "../support/test.js";

const TEXTBOOK = "2 8 3/1 6 4/7 0 5";
const SNAIL = "1 2 3/8 0 4/7 6 5";

const expectGoal = (page, goal) => expect(page.getByTestId("result")).toHaveAttribute("data-goal", goal);
const openChooser = (page) => page.getByRole("button", { name: "Change it" }).click();

test.beforeEach(({ page }) => open(page, "#/solve"));

test("the likeliest other goal is offered, and a tap solves to it", async ({ page }) => {
  for (const [text, offer, goal, moves] of [
    ["1 2 3 7/4 5 6 _/8 9 10 11/12 13 14 15", "Gap top right: 1 move", "1 2 3 0/4 5 6 7/8 9 10 11/12 13 14 15", 1],
    [TEXTBOOK, "Snail: 5 moves", SNAIL, 5],
    ["1,2,5,3,4,0,6,7,8", "Gap first: 3 moves", "gap-first", 3],
  ]) {
    await page.getByTestId("paste").fill(text);
    await expectGoal(page, "gap-last");
    const first = page.getByTestId("goal-offer").first();
    await expect(first).toContainText(offer);
    await expect(first).toHaveAttribute("data-goal", goal);
    await first.click();
    await expectStatus(page, "optimal");
    await expectGoal(page, goal);
    expect(await solutionOf(page)).toHaveLength(moves);
  }
});

test("sixteen numbers with one taken out are solved in the user's own numbers", async ({ page }) => {
  expect(await solve(page, "1 2 3 8/5 6 7 0/9 10 11 12/13 14 15 16")).toMatchObject({ status: "optimal", length: 1 });
  await expectGoal(page, "1 2 3 0/5 6 7 8/9 10 11 12/13 14 15 16");
  await expect(page.getByTestId("tile-16")).toHaveClass(/home/);
  await expect(page.locator(".instruction")).toHaveText("Slide 8 down");
});

test("a goal is chosen by name, by the gap's cell or as text, and one that does not fit says why", async ({ page }) => {
  await page.getByTestId("paste").fill(TEXTBOOK);
  await openChooser(page);
  await button(page, "Snail").click();
  await expectGoal(page, SNAIL);
  await openChooser(page);
  await page.getByRole("dialog").getByRole("button", { name: "3", exact: true }).click();
  await expectGoal(page, "1 2 0/3 4 5/6 7 8");
  await expect(page.getByTestId("result")).toContainText("cannot be solved for the goal “gap top right”");

  await openChooser(page);
  for (const [text, outcome] of [["1 2/3 0", "The goal is 2×2, but the board is 3×3"], ["1 2 3/4 5 6/7 9 0", "The goal has 9, where the board has 8"]]) {
    await page.getByLabel("any goal").fill(text);
    await button(page, "Use it").click();
    await expect(page.getByRole("dialog")).toContainText(outcome);
  }
  await page.getByLabel("any goal").fill(after(TEXTBOOK, [6]));
  await button(page, "Use it").click();
  await reload(page);
  await expectGoal(page, after(TEXTBOOK, [6]));
  await button(page, "Clear").click();
  await reload(page);
  await expectGoal(page, "gap-last");
});

test("scrambling, By hand, the checker, links, play and the review all follow the goal", async ({ page, baseURL }) => {
  await open(page, `#/solve?board=${TEXTBOOK}&goal=snail`);
  expect(await sharedBy(page, "Copy link")).toBe(`${baseURL}#/solve?board=2,8,3/1,6,4/7,0,5&goal=1,2,3/8,0,4/7,6,5`);
  await unfold(page, "Check");
  await page.getByLabel("Your moves").fill("6 8 2 1 8");
  await expect(page.locator(".folds .notes")).toContainText("No solution is shorter");
  await button(page, "Scramble").click();
  await page.getByTestId("solve").click();
  await button(page, "By hand").click();
  await toTheEnd(page);
  await expectBoard(page, SNAIL);
  await link(page, "Play this board").click();
  await expect(page.getByRole("img", { name: "Goal: snail" })).toBeVisible();
  await page.getByTestId("hint").click();
  const board = await boardOf(page);
  await reload(page);
  await expectBoard(page, board);
  await hintToTheEnd(page);
  await expectBoard(page, SNAIL);
  await link(page, "Stats").click();
  await link(page, "Review").click();
  await expect(page.getByTestId("review")).toHaveAttribute("data-distances", /1 0$/);
});

test("a swap that mends a board says that the real puzzle must change too", async ({ page }) => {
  await page.getByTestId("paste").fill("13 6 8 12/15 14 0 10/11 4 7 5/9 1 3 2");
  expect(await sharedBy(page, "Copy link")).toContain("#/solve?board=13,6,8,12/15,14,0,10/");
  await page.getByRole("button", { name: /^Swap \d/ }).click();
  await page.getByTestId("solve").click();
  await expectStatus(page, "optimal");
  await expect(page.getByTestId("result")).toContainText(/any swap would do.*real puzzle too/);
});

test("the solver fits a phone held sideways", async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  const inView = (locator) => expect(locator).toBeInViewport({ ratio: 0.99 });
  for (const id of ["board", "paste", "solve"]) await inView(page.getByTestId(id));
  await button(page, "Example").click();
  await page.getByTestId("solve").click();
  for (const part of [page.getByTestId("board"), page.locator(".instruction"), page.getByTestId("next"), page.locator(".result h2")]) await inView(part);
  await button(page, "Edit board").click();
  await button(page, "Slide tiles").click();
  await click(page, 13);
  await inView(page.getByTestId("board"));
});
