// Texts that can mean two things, tables' columns, and the solver's work through a reload.
import { readFileSync } from "node:fs";
import { button, link, open } from "../support/page.js";
import { expectStatus } from "../support/solving.js";
import { expect, test } from "../support/test.js";

const cases = JSON.parse(readFileSync(new URL("../../data/reading-cases.json", import.meta.url), "utf8"));
const TABLE = "name,board,nodes,optimal\nAnn,123456708,5,1\nBo,123406758,2,9\nCy,85463172,7,26";

const choices = (page) => page.getByTestId("reading-choice");
const rows = (page) => page.getByTestId("list-row");

/** Each as `board>goal`, split by `;`. */
const problemsOn = (page) =>
  page.evaluate(() => {
    const part = (id) => document.querySelector(`[data-testid=${id}]`);
    const rows = [...document.querySelectorAll("[data-testid=list-row]")].map((row) => row.dataset);
    if (rows.length) return rows.filter(({ tiles }) => tiles).map(({ tiles, goal }) => `${tiles}>${goal}`).join(";");
    return ["invalid", "ambiguous"].includes(part("result").dataset.status) ? "" : `${part("board").dataset.tiles}>${part("result").dataset.goal}`;
  });

test.beforeEach(({ page }) => open(page, "#/solve"));

test("each reading case is read, asked about, offered or refused as it must be", async ({ page }) => {
  for (const { name, must, text, problems } of cases) {
    // A list has led to the classroom.
    if (page.url().includes("#/class")) await link(page, "Solver").click();
    await page.locator(".solve").waitFor();
    await button(page, "Clear").click();
    await page.getByTestId("paste").fill(text);
    const meant = problems.map(({ board, goal }) => `${board}>${goal}`).join(";");
    const choice = page.locator(`[data-testid=reading-choice][data-problems="${meant}"]`);
    const isOffered = (await choice.count()) === 1;
    if (must === "ask") await expectStatus(page, "ambiguous");
    if (must === "ask" || must === "offer") expect(isOffered, name).toBe(true);
    if (must === "refuse-or-read" && !isOffered && (await problemsOn(page)) === "") {
      await expectStatus(page, "invalid");
      continue;
    }
    if (isOffered) await choice.click();
    if (must === "offer") await page.goBack();
    await expect.poll(() => problemsOn(page), { message: name }).toBe(meant);
  }
});

test("an answer outlasts a reload and can be taken back, by keyboard", async ({ page }) => {
  await page.getByTestId("paste").fill("1 2 3 4 0 5");
  await page.getByTestId("solve").click();
  await expectStatus(page, "ambiguous");
  await choices(page).last().press("Enter");
  await expect(page.getByTestId("solve")).toBeFocused();
  await page.reload();
  await expect(page.getByTestId("board")).toHaveAttribute("data-tiles", "1 2/3 4/0 5");
  await button(page, "Change").press("Enter");
  await expect(choices(page)).toHaveCount(2);
});

test("a chosen goal stays while a board is typed, and its going is said", async ({ page }) => {
  await page.getByRole("button", { name: /^Goal/ }).first().click();
  await button(page, "Gap first").click();
  await page.getByTestId("paste").pressSequentially("7 2 4 5 0 6 8 3 1\n");
  await page.getByTestId("solve").click();
  await expect(page.getByTestId("result")).toContainText("26 moves");
  await page.getByTestId("paste").fill("8 6 7/2 5 4/3 0 1");
  await expect(page.getByTestId("result")).toHaveAttribute("data-goal", "gap-last");
  await button(page, "Keep it").click();
  await expect(page.getByTestId("result")).toHaveAttribute("data-goal", "gap-first");
});

test("a table shows its columns' roles and its rows' guesses, and a role can be changed", async ({ page }) => {
  await page.getByTestId("paste").fill(TABLE);
  await expect(rows(page).last()).toContainText("spreadsheet");
  await page.getByTestId("solve").click();
  await expect(rows(page).nth(1)).toContainText("≠ 9");
  const role = (name) => page.getByTestId("column").filter({ hasText: name }).getByRole("combobox");
  await expect(role("nodes").locator(":checked")).toHaveText("Not used");
  await role("nodes").selectOption({ label: "Expected" });
  await expect(role("optimal").locator(":checked")).toHaveText("Not used");
  await expect(rows(page).first()).toContainText("≠ 5");
  await expect(rows(page).nth(1)).toHaveAttribute("data-status", "optimal");
});

test("a long list and its answers outlast a reload, Clear and Undo", async ({ page }) => {
  const text = `board,notes\n${`867254301,${"-".repeat(999)}\n123406758,\n`.repeat(70)}`;
  const expectSolved = async () => {
    await expect(page.getByTestId("paste")).toHaveValue(text);
    await expect(page.locator("[data-testid=list-row][data-status=optimal]")).toHaveCount(140);
  };
  await page.getByTestId("paste").fill(text);
  await page.getByTestId("solve").click();
  await expectSolved();
  await button(page, "Clear").click();
  await expect(rows(page)).toHaveCount(0);
  await page.reload();
  await button(page, "Undo").click();
  await expectSolved();
  await page.reload();
  await expectSolved();
});

test("the box keeps the focus when an answer goes with its text", async ({ page }) => {
  await page.getByTestId("paste").fill("867254301\n123406758");
  await choices(page).last().click();
  await page.getByTestId("paste").selectText();
  await page.keyboard.type("7 2 4/5 0 6/8 3 1");
  await expect(page.getByTestId("board")).toHaveAttribute("data-tiles", "7 2 4/5 0 6/8 3 1");
});

test("on a phone the choices come into view, and a double tap on one does one thing", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const text = "7 2 4\n5 0 6\n8 3 1\nblank goes first";
  for (const nth of [0, 1, 2]) {
    await page.getByTestId("paste").fill("");
    await page.getByTestId("paste").fill(text);
    await expect(choices(page).last()).toBeInViewport();
    await choices(page).nth(nth).dblclick({ delay: 30 });
    await expect(page.getByTestId("paste")).toHaveValue(text);
    await expectStatus(page, nth < 2 ? "idle" : "unsolvable");
  }
});
