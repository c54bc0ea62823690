import { NINE_MOVES, after, isSolved, published, walked } from "../support/boards.js";
import { boardOf, button, expectBoard, link, open, reload } from "../support/page.js";
import { sharedBy } from "../support/sharing.js";
import { expectStatus, openAndSolve, openFold, solutionOf, solve, toTheEnd } from "../support/solving.js";
import { expect, test } from "../support/test.js";

const next = (page) => page.getByTestId("next");

test("steps are followed by buttons, keys, the scrubber and the list, with the screen awake", async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => ++window.locks && { release: () => window.locks-- };
  });
  await openAndSolve(page, NINE_MOVES);
  const instruction = page.locator(".instruction");
  await expect(instruction).toHaveText("Slide 13, 9 and 5 down");
  await expect(page.locator(".tile.marked")).toHaveText(["5", "9", "13"]);
  await expect(page.locator(".tile.down")).toHaveText(["13"]);
  await next(page).click();
  await expectBoard(page, after(NINE_MOVES, [13, 9, 5]));
  await expect.poll(() => page.evaluate(() => window.locks)).toBe(1);
  await page.keyboard.press("ArrowRight");
  await expect(instruction).toHaveText("Slide 3 and 7 up");
  await button(page, "Step back").click();
  await expect(instruction).toHaveText("Slide 1 and 2 left");
  await openFold(page, "Steps");
  await button(page, "12 up").click();
  await expect(instruction).toHaveText("Slide 12 up");
  await page.getByLabel("Position").fill("0");
  await expectBoard(page, NINE_MOVES);
  await page.getByLabel("Speed").selectOption("Slowest");
  await button(page, "Play").click();
  await button(page, "Pause").click();
  await page.getByLabel("Speed").selectOption("Fast");
  await button(page, "Play").click();
  await expect(instruction).toHaveText("Solved!");
  expect([isSolved(await boardOf(page)), await page.evaluate(() => window.locks)]).toEqual([true, 0]);
});

test("a solution that is being followed does not change when a shorter one is found", async ({ page }) => {
  await open(page, "#/solve");
  // On a 5×5, the first solution may be the shortest already.
  await page.getByTestId("paste").fill(published("deepcubea48")[0].board);
  await page.evaluate(async () => {
    document.querySelector("[data-testid=solve]").click();
    while (!document.querySelector(".transport")) await new Promise((later) => setTimeout(later));
    document.querySelector(".transport .next").click();
  });
  await openFold(page, "Steps");
  const [steps, board] = [await page.locator(".steps").textContent(), await boardOf(page)];
  await expect(page.locator(".method")).toContainText("These steps take");
  await page.getByTestId("stop").click();
  expect([await page.locator(".steps").textContent(), await boardOf(page)]).toEqual([steps, board]);
  await page.getByRole("button", { name: "Start again with" }).click();
  await expect(page.locator(".follower")).toContainText("Step 1 of");
  expect((await page.locator(".steps").textContent()).match(/\d+/g).map(Number).slice(0, 100)).toEqual((await solutionOf(page)).slice(0, 100));
});

test("By hand gives the layer method in named stages", async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 1000 });
  await openAndSolve(page, published("korf100")[0].board);
  await button(page, "By hand").click();
  await expect(page.locator(".method")).toContainText(/By hand, from the start: \d+ moves/);
  await openFold(page, "Steps");
  await expect(page.locator(".steps h3")).toContainText(["Bring 1 home", "3 and 4 go in together", "9 and 13 go in together"]);
  await page.getByLabel("Position").fill("60");
  await expect(page.locator(".steps [aria-current]")).toBeInViewport({ ratio: 1 });
  await toTheEnd(page);
  expect(isSolved(await boardOf(page))).toBe(true);
});

test("the solution is copied in three named forms", async ({ page }) => {
  await openAndSolve(page, NINE_MOVES);
  expect(await sharedBy(page, "Copy tile numbers")).toBe("13 9 5 1 2 3 7 11 12");
  expect(await sharedBy(page, "Copy tile directions")).toBe("D3L2U2LU");
  expect(await sharedBy(page, "Copy gap directions")).toBe("uuurrddrd");
});

test("somebody else's solution is checked, with the box staying in view", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await open(page, "#/solve");
  await page.getByTestId("paste").fill(NINE_MOVES);
  await openFold(page, "Check");
  let last;
  for (const [board, moves, verdict] of [
    ["8 2 0/4 6 1/3 7 5", "R2U2LDLDRURDLULDRULURDLU", /solves the board in 24 moves.*Tile directions/],
    ["2 3 4/1 5 0/7 6 8", "ullddrurdllurdruldr", /solves the board in 19 moves. No solution is shorter.*Gap directions/],
    [NINE_MOVES, "14 14 13 9 5 1 2 3 7 11 12", /2 moves more than the shortest, which is 9/],
    [NINE_MOVES, "13 9 7", /Move 3 goes wrong: 7 is not next to the gap/],
    [NINE_MOVES, "13 9", /the board is not solved/],
  ]) {
    await page.getByTestId("paste").fill(board);
    await expect(page.getByLabel("Your moves")).toHaveValue(board === last ? /./ : "");
    last = board;
    await page.getByLabel("Your moves").fill(moves);
    await expect(page.locator(".folds .notes")).toHaveText(verdict);
    await expect(page.getByLabel("Your moves")).toBeInViewport();
  }
});

test("a long solution lists the steps just ahead, and all of them when asked", async ({ page }) => {
  await open(page, "#/solve");
  await solve(page, walked(10, 20_000, 7), 500);
  await openFold(page, "Steps");
  const steps = page.locator(".steps button");
  await expect(steps).toHaveCount(120);
  await page.getByLabel("Position").fill("200");
  await expect(steps).toHaveCount(320);
  await page.getByRole("button", { name: /Show all \d+ steps/ }).click();
  await expect(button(page, "Show fewer steps")).toBeFocused();
  await expect(steps).toHaveCount(Number(await page.getByLabel("Position").getAttribute("max")));
  await steps.last().click();
  await next(page).click();
  expect(isSolved(await boardOf(page))).toBe(true);
});

test("the step, the checker's text and the look-ahead survive a reload and Back", async ({ page }) => {
  await openAndSolve(page, NINE_MOVES);
  await expect(page.locator(".dots span")).toHaveCount(0);
  await openFold(page, "Steps");
  await page.getByLabel("numbered ahead").selectOption({ label: "4" });
  await expect(page.locator(".dots span")).toHaveClass(["r0 c0", "r0 c2", "r2 c2", "r2 c3"]);
  await next(page).click();
  await openFold(page, "Check");
  await page.getByLabel("Your moves").fill("13 9");
  for (const leave of [() => reload(page), () => link(page, "Guide").click().then(() => page.goBack())]) {
    await leave();
    await expect(page.locator(".instruction")).toHaveText("Slide 1 and 2 left");
    await expect(page.getByLabel("Your moves")).toHaveValue("13 9");
    await expect(page.locator(".dots span")).toHaveClass(["r0 c2", "r2 c2", "r2 c3", "r3 c3"]);
  }
});

test("no instruction shows until it will hold, and a shorter way is offered from where the user is", async ({ page }) => {
  await open(page, "#/solve");
  await page.getByTestId("paste").fill(walked(7, 5000, 3));
  await page.evaluate(async () => {
    document.querySelector("[data-testid=solve]").click();
    while (!document.querySelector(".transport .next")) await new Promise((later) => setTimeout(later));
    window.hadInstruction = Boolean(document.querySelector(".instruction, .tile.marked"));
    document.querySelector(".transport .next").click();
  });
  expect(await page.evaluate(() => window.hadInstruction)).toBe(false);
  await next(page).click();
  const board = await boardOf(page);
  await page.getByRole("button", { name: "Shorter from here" }).click();
  await expectBoard(page, board);
  await toTheEnd(page);
  expect(isSolved(await boardOf(page))).toBe(true);
});

test("somebody who lost their place corrects the board and solves on from there", async ({ page }) => {
  await openAndSolve(page, NINE_MOVES);
  await next(page).click();
  await button(page, "I lost my place").click();
  // The first swap leaves it unsolvable, and the second mends that.
  for (const tiles of [["14", "15"], ["15", "14"]]) {
    for (const name of tiles) await button(page, name).press("Enter");
    await expectStatus(page, "idle");
  }
  for (const name of ["gap", "1"]) await button(page, name).press("Enter");
  await expectBoard(page, after(NINE_MOVES, [13, 9, 5, 1]));
  await page.getByTestId("solve").click();
  await expect(page.locator(".instruction")).toHaveText("Slide 2 left");
});

test("eight steps are numbered ahead, and a cell that comes twice has both numbers", async ({ page }) => {
  await openAndSolve(page, published("korf100")[1].board);
  await openFold(page, "Steps");
  await page.getByLabel("numbered ahead").selectOption({ label: "8" });
  const numbers = async () => (await page.locator(".dots span").allTextContents()).flatMap((dot) => dot.split("·")).sort().join("");
  const counts = new Set();
  for (let step = 0; step < 25; step++) {
    expect(await numbers()).toBe("12345678");
    counts.add(await page.locator(".dots span").count());
    await next(page).click();
  }
  expect(Math.min(...counts)).toBeLessThan(8);
});

test("a link that was followed to its end opens at its start", async ({ page }) => {
  for (const ending of ["", "&start=1"]) {
    await open(page, `#/solve?board=${NINE_MOVES}&start=1`);
    await toTheEnd(page);
    await link(page, "Guide").click();
    await page.locator(".guide").waitFor();
    await open(page, `#/solve?board=${NINE_MOVES}${ending}`);
    await expectBoard(page, NINE_MOVES);
    await expectStatus(page, "optimal");
  }
});
