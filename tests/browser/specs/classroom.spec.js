import { readFileSync } from "node:fs";
import { NINE_MOVES, after, dataFile, isSolved, published } from "../support/boards.js";
import { button, chooseFile, expectBoard, open, unfold } from "../support/page.js";
import { sharedBy } from "../support/sharing.js";
import { expectStatus, solve } from "../support/solving.js";
import { expect, test } from "../support/test.js";

const rowsOf = (page) => page.getByTestId("list-row").evaluateAll((rows) => rows.map((row) => ({ ...row.dataset })));

test.beforeEach(({ page }) => open(page, "#/solve"));

test("a file of boards, saved as UTF-16, is solved to its published lengths", async ({ page }) => {
  await chooseFile(page, Buffer.from(`\ufeff${dataFile("korf100.tsv")}`, "utf16le"));
  await expect(page.getByTestId("list-row")).toHaveCount(100);
  await page.getByTestId("solve").click();
  await expectStatus(page, "optimal", { timeout: 60_000 });
  const rows = await rowsOf(page);
  const lengths = rows.map(({ tiles, status, solution }) => [tiles, status, solution.split(" ").length]);
  expect(lengths).toEqual(published("korf100").map(({ board, fewest }) => [board, "optimal", fewest]));
  expect(rows.every(({ tiles, solution }) => isSolved(after(tiles, solution.split(" ").map(Number))))).toBe(true);
});

test("a list with no readable row shows no progress", async ({ page }) => {
  await page.getByTestId("paste").fill("Goal: zigzag\n123456708\n123406758\n867254301");
  await expect(page.getByTestId("result")).toContainText("3 not read");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
});

test("a bad row names its line, a wrong length is marked, a row opens, and the table downloads", async ({ page }) => {
  await page.getByTestId("paste").fill("<b>x</b>,123456708,1\n=1+1,123406758,4\ntypo,123456778,0");
  await expect(page.getByTestId("paste")).toBeFocused();
  await page.getByTestId("solve").click();
  await expectStatus(page, "optimal");
  const rows = page.getByTestId("list-row");
  await expect(rows).toContainText(["<b>x</b>", "≠ 4", "Line 3: 7 is repeated"]);

  await rows.nth(1).click();
  await expect(page.locator("dialog .instruction")).toHaveText("Slide 5 up");
  await page.getByTestId("next").click();
  await expectBoard(page, "1 2 3/4 5 6/7 0 8");
  await page.keyboard.press("Escape");

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download CSV").click()]);
  expect(readFileSync(await download.path(), "utf8")).toContain("\r\n'=1+1,2,1 2 3/4 0 6/7 5 8,gap-last,true,2,true,2,4,true,");
});

test("a row far down a long list is drawn in full once it is scrolled to", async ({ page }) => {
  await chooseFile(page, "123456708\n".repeat(999) + "867254301");
  await page.getByTestId("solve").click();
  const last = page.getByTestId("list-row").nth(999);
  await expect(last).toHaveAttribute("data-status", "optimal");
  await last.scrollIntoViewIfNeeded();
  await last.getByRole("button").click();
  await expect(page.locator("dialog")).toContainText("Line 1000 · 31 moves · proved optimal");
});

test("two boards become a list at a tap, and Stop keeps the answer so far", async ({ page }) => {
  await page.getByTestId("paste").fill(published("korf_felner50").slice(0, 2).map(({ board }) => board).join("\n"));
  await page.getByTestId("reading-choice").filter({ hasText: "2 boards to solve" }).click();
  await page.getByTestId("solve").click();
  await page.getByTestId("stop").dblclick();
  expect((await rowsOf(page)).map(({ status }) => status)).toEqual(["unproved", "idle"]);
});

test("a solution copied as boards is taken by the checker", async ({ page }) => {
  await solve(page, NINE_MOVES);
  const boards = await sharedBy(page, "Copy boards");
  await unfold(page, "Check");
  const verdict = page.getByTestId("verdict");
  for (const [text, status, moves] of [[boards, "solves", "9"], ["13 9 1", "does-not-solve", "3"], ["banana", "invalid", "0"]]) {
    await page.getByTestId("your-moves").fill(text);
    await expect(verdict).toHaveAttribute("data-status", status);
    await expect(verdict).toHaveAttribute("data-moves", moves);
  }
});

test("the algorithms are compared, and a capped row says so", async ({ page }) => {
  const row = (name) => page.locator(".comparison tr", { hasText: name }).locator("td");
  await page.getByTestId("paste").fill("1,2,5,3,4,0,6,7,8\n0,1,2,3,4,5,6,7,8");
  await unfold(page, "Details");
  await button(page, "Compare").click();
  await expect(row("Breadth first")).toHaveText(["3", "10", "21", "22", "2.36", /ms/]);
  await expect(row("IDA*, pattern tables").first()).toHaveText("3");

  await page.getByTestId("paste").fill(published("korf100")[0].board);
  await button(page, "Compare").click();
  await expect(row("Breadth first").first()).toHaveText("memory cap");
  await expect(row("Iterative deepening").first()).toHaveText("node cap");
  await button(page, "Stop").click();
  await expect(button(page, "Compare again")).toBeVisible();
});
