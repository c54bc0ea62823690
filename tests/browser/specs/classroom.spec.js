import { readFileSync } from "node:fs";
import { NINE_MOVES, after, dataFile, isSolved, published } from "../support/boards.js";
import { button, chooseFile, expectBoard, link, open, reload, unfold } from "../support/page.js";
import { sharedBy } from "../support/sharing.js";
import { expectStatus, solve } from "../support/solving.js";
import { expect, test } from "../support/test.js";

const rowsOf = (page) => page.getByTestId("list-row").evaluateAll((rows) => rows.map((row) => ({ ...row.dataset })));

async function downloadedBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await download.path(), "utf8");
}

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

  expect(await downloadedBy(page, "Download CSV")).toContain("\r\n'=1+1,2,1 2 3/4 0 6/7 5 8,gap-last,true,2,true,2,4,true,");
});

test("a row far down a long list is drawn in full once it is scrolled to", async ({ page }) => {
  await chooseFile(page, "123456708\n".repeat(999) + "867254301");
  await button(page, "Solve all").click();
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

test("the solver's board is compared in the classroom, and a capped row says so", async ({ page }) => {
  const row = (name) => page.locator(".comparison tr", { hasText: name }).locator("td");
  const compare = async (text) => {
    await page.getByTestId("paste").fill(text);
    await unfold(page, "Details");
    await link(page, "Compare the algorithms").click();
  };
  await compare("1,2,5,3,4,0,6,7,8\n0,1,2,3,4,5,6,7,8");
  await expect(row("Breadth first")).toHaveText(["3", "10", "21", "22", "2.36", /ms/]);
  await expect(row("IDA*, pattern tables").first()).toHaveText("3");

  await page.goBack();
  await compare(published("korf100")[0].board);
  await expect(row("Breadth first")).toHaveText(["capped", /≥/, /≥/, /≥ 250,00/, "–", /ms/]);
  await expect(row("Iterative deepening").first()).toHaveText("capped");
  await button(page, "Stop").click();
  await expectStatus(page, "idle");
});

test("a set has the terminal's boards, outlasts a reload, is printed with its key, and is compared", async ({ page }) => {
  await page.getByRole("link", { name: "Classroom" }).click();
  await page.getByTestId("size-4").click();
  for (const [label, text] of [["Depths", "10, 34"], ["Boards of each depth", "2"], ["Seed", "7"]]) await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Enter");
  await expectStatus(page, "optimal");
  await reload(page);
  // src/classroom/tests.rs has the same two.
  await expect(page.getByTestId("exercise")).toContainText(["1 2 3 4/9 5 7 8/0 14 10 11/6 13 15 12", "10 moves", "34 moves", "5 1 2 3/8 7 13 12/10 4 0 15/6 14 9 11"]);
  expect(await downloadedBy(page, "Download the key")).toContain("\n4,5 1 2 3/8 7 13 12/10 4 0 15/6 14 9 11,gap-last,34,");

  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".worksheet .task")).toHaveCount(4);
  await expect(page.locator(".worksheet .key tr").last()).toContainText("34 moves");
  await expect(page.getByTestId("result")).toBeHidden();
  await page.emulateMedia({ media: "screen" });

  await button(page, "Compare on these").click();
  for (const name of ["Iterative deepening", "Greedy", "IDA*", "Misplaced tiles"]) await page.getByLabel(name).uncheck();
  await page.getByTestId("solve").click();
  await expectStatus(page, "optimal", { timeout: 60_000 });
  await expect(page.locator(".comparison tr", { hasText: "Breadth first" }).locator("td")).toHaveText([/^[\d,]+\d\.\d\d$/, /^≥.*2 capped$/]);
  expect(await downloadedBy(page, "Download CSV")).toContain("4x4,34,breadth-first,,2,2,>=");
});

test("answers pasted into the solver are marked, filtered, and open at their mistake", async ({ page }) => {
  await page.getByTestId("paste").fill("id,board,solution\nAnn,123406758,5 8\nBo,123406758,5 7 7 8\nCy,123406758,5 6\nDi,123406758,banana");
  await page.getByTestId("solve").click();
  await expectStatus(page, "optimal");
  const rows = page.getByTestId("list-row");
  await expect(rows).toContainText(["shortest", "longer", "wrong", "“banana” is not a move"]);
  await expect(page.getByRole("table")).not.toContainText("proved");
  await page.getByLabel("Only the rows that need a look (3)").check();
  await reload(page);
  await expect(rows).toContainText(["Bo", "Cy", "Di"]);
  await expect(rows).toHaveCount(3);
  await rows.first().click();
  await expect(page.locator("dialog")).toContainText("Move 2, which slides 7, is the first that is on no shortest way.");
  await expectBoard(page, "1 2 3/4 5 6/7 0 8");
  await expect(page.locator("dialog .instruction")).toHaveText("Slide 8 left");
});

test("a trace is stepped through by keys, and keeps its present node in view", async ({ page }) => {
  await open(page, "#/class?view=trace&board=867254301");
  await page.getByLabel("Algorithm").selectOption({ label: "Breadth first" });
  await page.getByTestId("next").focus();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByTestId("result")).toContainText("8 6 7/2 0 4/3 5 1 · g = 1, h = 0, f = 1");
  await expect(page.locator(".search-tree .face")).toHaveCount(7);
  await page.getByRole("slider").press("End");
  await expect(page.getByRole("heading", { name: "Expansion 200 of the first 200" })).toBeVisible();
  await expect(page.locator(".search-tree .present")).toBeInViewport();
});

test("a list's settings stay in place while its tally grows, and a row gives the keyboard back", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.getByTestId("paste").fill("a,123456708,1\nb,123406758,4\nc,213456780,\nd,123456778,");
  const place = () => page.locator(".findings .metric").evaluate((it) => it.getBoundingClientRect().y + scrollY);
  const before = await place();
  await page.getByTestId("solve").click();
  await expect(page.locator(".tally")).toHaveText("2 proved optimal · 1 unsolvable · 1 not read · 1 not as expected");
  await expect(page.locator(".job")).toHaveAttribute("aria-busy", "false");
  expect(await place()).toBe(before);

  const opener = page.getByTestId("list-row").nth(1).getByRole("button");
  for (const close of [() => page.keyboard.press("Escape"), () => page.goBack()]) {
    await opener.press("Enter");
    await page.getByTestId("next").press("Enter");
    await close();
    await expect(page).not.toHaveURL(/row=/);
    await expect(opener).toBeFocused();
  }
});

for (const viewport of [{ width: 360, height: 640 }, { width: 844, height: 390 }]) {
  test(`at ${viewport.width} pixels wide, a row opens with its mark, its board and Next in view`, async ({ page }) => {
    await page.setViewportSize(viewport);
    await page.getByTestId("paste").fill("id,board,solution\nAl,123406758,5 8\nBo,123406758,5 7 7 8");
    await page.getByTestId("list-row").nth(1).getByRole("button").click();
    await expect(page.getByTestId("next")).toBeFocused();
    for (const part of [page.locator(".row-steps strong").first(), page.getByTestId("board"), page.getByTestId("next")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    const [board, controls] = await Promise.all([page.getByTestId("board"), page.locator(".follower")].map((it) => it.boundingBox()));
    expect(board.y + board.height <= controls.y || board.x + board.width <= controls.x, "the controls cover none of the board").toBe(true);
  });
}
