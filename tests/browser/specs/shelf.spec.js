import { HARDEST_3X3, NINE_MOVES, NINE_MOVES_TAPS, after, movable, walked } from "../support/boards.js";
import { boardOf, button, expectBoard, fillStorage, link, open, reload, unfold } from "../support/page.js";
import { click, deal, expectMenu, fromMenu, hintToTheEnd } from "../support/playing.js";
import { expect, test } from "../support/test.js";

const shelf = (page) => page.getByRole("dialog", { name: "Unfinished games" });
const openShelf = (page) => fromMenu(page, "Unfinished games");

async function moveOnce(page) {
  const board = await boardOf(page);
  await click(page, movable(board)[0]);
  await expectBoard(page, after(board, [movable(board)[0]]));
  return boardOf(page);
}

test("a new player sees no shelf, and any unfinished game comes back from it", async ({ page }) => {
  await deal(page);
  await expectMenu(page, ["Solve this position"]);
  await click(page, NINE_MOVES_TAPS[0]);
  await page.getByTestId("shuffle").click();
  await moveOnce(page);
  await page.getByTestId("undo").click();
  await page.getByTestId("shuffle").click();
  await open(page, `#/play?board=${HARDEST_3X3}`);
  await expectBoard(page, HARDEST_3X3);
  const linked = await moveOnce(page);
  await link(page, "My game").click();

  await openShelf(page);
  await expect(shelf(page).getByRole("listitem")).toHaveText([/3×3 · 1 move.*Link/, /4×4 · 0 moves/, /4×4 · 3 moves/]);
  await page.keyboard.press("h");
  await page.keyboard.press("Escape");
  await expect(button(page, "More")).toBeFocused();
  await expect(page.getByTestId("moves")).toHaveText("0");
  for (const [name, board] of [["3 moves", after(NINE_MOVES, [13, 9, 5])], ["3×3", linked]]) {
    await openShelf(page);
    await shelf(page).getByRole("button", { name }).click();
    await expectBoard(page, board);
    await reload(page);
    await expectBoard(page, board);
  }
});

test("three links in three tabs each keep their own game", async ({ context }) => {
  const tabs = [];
  for (const seed of [1, 2, 3]) {
    tabs.push(await context.newPage());
    await open(tabs.at(-1), `#/play?board=${walked(4, 30, seed)}`);
  }
  const boards = [];
  for (const tab of tabs) boards.push(await moveOnce(tab));
  for (const [nth, tab] of tabs.entries()) {
    await expectBoard(tab, boards[nth]);
    await reload(tab);
    await expectBoard(tab, boards[nth]);
  }
});

test("New game after the daily leaves the player's own game alone", async ({ page }) => {
  await deal(page, HARDEST_3X3);
  const own = await moveOnce(page);
  await link(page, "Daily").click();
  await expect(page.locator(".caption")).toContainText("Daily board");
  await hintToTheEnd(page);
  await button(page, "New game").click();
  await expect(page.getByTestId("moves")).toHaveText("0");
  await link(page, "My game").click();
  await expectBoard(page, own);
});

test("no game goes until the player deletes it, which can be undone", async ({ page }) => {
  await deal(page);
  await click(page, NINE_MOVES_TAPS[0]);
  for (let games = 0; games < 55; games++) for (const key of "nh") await page.keyboard.press(key);
  await fromMenu(page, "Unfinished games (55)");
  const oldest = shelf(page).getByRole("listitem").last();
  await oldest.getByRole("button", { name: "Delete" }).dblclick();
  await expect(button(oldest, "Undo")).toBeFocused();
  await expect(oldest.locator(".about")).toContainText("Deleted");
  await expect(shelf(page).getByRole("button", { name: "Delete" })).toHaveCount(54);
  await page.keyboard.press("Enter");
  await expect(oldest.getByRole("button", { name: "Delete" })).toBeFocused();
  await page.keyboard.press("Enter");

  await reload(page);
  await fromMenu(page, "Unfinished games (54)");
  await unfold(page, "Recently deleted (1)");
  await button(page, "Restore").click();
  await shelf(page).getByRole("button", { name: "3 moves" }).click();
  await expectBoard(page, after(NINE_MOVES, [13, 9, 5]));
});

test("with storage full, the list says that an undone deletion is not saved", async ({ page }) => {
  await deal(page);
  await click(page, NINE_MOVES_TAPS[0]);
  await page.getByTestId("shuffle").click();
  await fillStorage(page);
  await openShelf(page);
  await shelf(page).getByRole("button", { name: "Delete" }).click();
  await expect(button(shelf(page), "Undo")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(shelf(page).getByRole("button", { name: "Not saved" })).toBeVisible();
  await expect(shelf(page).getByRole("alert")).toContainText("Storage is full");
});
