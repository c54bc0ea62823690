import { HARDEST_3X3, NINE_MOVES, after, dataFile } from "../support/boards.js";
import { button, chooseFile, expectBoard, open, reload } from "../support/page.js";
import { click, dragMouse, placeOf, press } from "../support/playing.js";
import { expectStatus, solve } from "../support/solving.js";
import { PHONE, expect, test } from "../support/test.js";

test.beforeEach(({ page }) => open(page, "#/solve"));

test("each saved case is shown at once, or refused with its text kept", async ({ page }) => {
  for (const { name, text, board, goal = "gap-last", shortest, refused } of JSON.parse(dataFile("paste-cases.json"))) {
    await test.step(name, async () => {
      await page.getByTestId("paste").fill(text);
      await expectStatus(page, refused?.startsWith("it could be") ? "ambiguous" : refused ? "invalid" : shortest === "unsolvable" ? shortest : "idle");
      await expect(page.getByTestId("paste")).toHaveValue(text.replaceAll("\r", ""));
      if (refused) return;
      await expectBoard(page, board);
      await expect(page.getByTestId("result")).toHaveAttribute("data-goal", goal);
      if (Number.isInteger(shortest)) expect(await solve(page, board)).toMatchObject({ status: "optimal", length: shortest });
    });
  }
  await expect(page.locator("main img, main b")).toHaveCount(0);
});

test("what is assumed is said, and a limit is named", async ({ page }) => {
  const rows = Array.from({ length: 2 }, (_, row) => Array.from({ length: 11 }, (_, column) => row * 11 + column).join(" "));
  for (const [text, words] of [["42 8 6 7 2 5 4 3 0 1", "The leading 42 was left out"], ["1 ".repeat(40_000), "64 KiB"], [rows.join("\n"), "at most 10"]]) {
    await page.getByTestId("paste").fill(text);
    await expect(page.locator("main")).toContainText(words);
  }
});

test("the grid moves on by itself, lists what is unused, fills in the last tile, and survives a reload", async ({ page }) => {
  const first = page.getByLabel("Row 1, column 1");
  await expect(first).toHaveAttribute("inputmode", "numeric");
  await first.click();
  await page.keyboard.type("51 24963813");
  await expect(page.locator(".pad").getByRole("button")).toHaveText(["7", "10", "11", "12", "14", "15", "gap"]);
  await reload(page);
  await page.getByLabel("Row 3, column 2").click();
  await page.keyboard.type("10711 1415");
  await expectBoard(page, NINE_MOVES);
  await page.getByTestId("solve").click();
  await expectStatus(page, "optimal");
});

test("repeated and missing tiles in the grid are named", async ({ page }) => {
  await page.getByTestId("size-3").click();
  await page.getByLabel("Row 1, column 1").click();
  await page.keyboard.type("122456");
  await page.getByTestId("solve").click();
  await expect(page.getByTestId("result")).toContainText("2 is repeated; 3, 7 and 8 are missing");
  await expect(page.locator("[aria-invalid]")).toHaveCount(2);
});

test("tiles are swapped by taps, drags or keys, and slid by hand", async ({ page }) => {
  await page.getByTestId("paste").fill("1 2 3/4 5 6/7 8 0");
  await button(page, "Swap tiles").click();
  await click(page, 1, 5);
  await dragMouse(page, await placeOf(page, 8), await placeOf(page, 3));
  await button(page, "4").focus();
  await press(page, "Enter", "Tab", "Space");
  await expectBoard(page, "5 2 8/1 4 6/7 3 0");
  await button(page, "Slide tiles").click();
  await click(page, 7);
  await expectBoard(page, after("5 2 8/1 4 6/7 3 0", [3, 7]));
});

test("a file is read, whether opened or dropped, in UTF-8 or UTF-16", async ({ page }) => {
  await chooseFile(page, Buffer.from(`\ufeff${HARDEST_3X3}`, "utf16le"));
  await expectBoard(page, HARDEST_3X3);
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "board.txt"));
    return transfer;
  }, NINE_MOVES);
  await page.getByTestId("board").dispatchEvent("drop", { dataTransfer });
  await expectBoard(page, NINE_MOVES);
  await chooseFile(page, Buffer.alloc(1e6));
  await expect(page.getByTestId("result")).toContainText("not text");
  await expectBoard(page, NINE_MOVES);
});

test("no separator skips a cell, and mending one cell changes no other", async ({ page }) => {
  for (const separator of ["Space", "Enter", "Tab"]) {
    await button(page, "Clear").click();
    await page.getByLabel("Row 1, column 1").click();
    for (const tile of NINE_MOVES.split(/[ /]/)) await press(page, ...tile, separator);
    await expectBoard(page, NINE_MOVES);
  }
  await page.getByLabel("Row 1, column 1").click();
  await press(page, "7", "Backspace", "5", "Space");
  await expectBoard(page, NINE_MOVES);
});

test("numbers composed with an input method arrive once", async ({ page }) => {
  const devtools = await page.context().newCDPSession(page);
  await page.getByLabel("Row 1, column 1").click();
  for (const text of ["５", "１２"]) {
    for (let end = 1; end <= text.length; end++) await devtools.send("Input.imeSetComposition", { text: text.slice(0, end), selectionStart: end, selectionEnd: end });
    await devtools.send("Input.insertText", { text });
  }
  await expectBoard(page, "5 12 0 0/0 0 0 0/0 0 0 0/0 0 0 0");
});

test("Undo brings back a board that was typed, even after a reload", async ({ page }) => {
  await page.getByTestId("paste").fill(HARDEST_3X3);
  await button(page, "Scramble").click();
  await reload(page);
  await button(page, "Undo").click();
  await expectBoard(page, HARDEST_3X3);
});

test("dragged text is left to the paste box", async ({ page }) => {
  const isTakenOver = await page.getByTestId("paste").evaluate((box) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", "1 2/3 0");
    return ["dragover", "drop"].map((name) => !box.dispatchEvent(new DragEvent(name, { dataTransfer, bubbles: true, cancelable: true })));
  });
  expect(isTakenOver).toEqual([false, false]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a board takes 15 taps, with no system keyboard", async ({ page }) => {
    await expect(page.getByLabel("Row 1, column 1")).toHaveAttribute("inputmode", "none");
    const key = (name) => page.locator(".pad").getByRole("button", { name, exact: true });
    for (const tile of NINE_MOVES.split(/[ /]/).slice(0, 15)) await key(tile === "0" ? "gap" : tile).tap();
    await expectBoard(page, NINE_MOVES);
    await expect(page.locator(".prompt")).toContainText("Only 12 was left");
    await page.getByLabel("Row 1, column 2").tap();
    await button(page, "Erase").tap();
    await expect(page.locator(".pad").getByRole("button")).toHaveText(["1"]);
  });
});
