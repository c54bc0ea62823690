// Playing by touch, mouse and keyboard.
import { NINE_MOVES, NINE_MOVES_TAPS, rowsOf } from "./boards.js";
import { boardOf, button, open, reload, store } from "./page.js";
import { expect } from "./test.js";

/** Opens the game with `board` as an ordinary shuffle, which can set a best. */
export async function deal(page, board = NINE_MOVES, id = 0xd1) {
  const size = rowsOf(board).length;
  const game = { v: 1, id: id.toString(16), from: "shuffle", start: board, goal: "gap-last", gestures: "", done: 0, ms: 0, helped: false };
  await open(page, "#/play");
  // The first release's slot is the shortest way to say it.
  await store(page, { [`fifteen.game.${size}`]: JSON.stringify(game) });
  await reload(page);
  await page.getByTestId(`size-${size}`).click();
}

/** The middle of the cell that holds `tile`, wherever the tile is in its slide. */
export async function placeOf(page, tile, board) {
  const rows = rowsOf(board ?? (await boardOf(page)));
  const well = await page.getByTestId("board").locator(".well").boundingBox();
  const row = rows.findIndex((tiles) => tiles.includes(tile));
  return [well.x + ((rows[row].indexOf(tile) + 0.5) * well.width) / rows[0].length, well.y + ((row + 0.5) * well.height) / rows.length];
}

export async function click(page, ...tiles) {
  for (const tile of tiles) await page.mouse.click(...(await placeOf(page, tile)));
}

export async function tap(page, ...tiles) {
  for (const tile of tiles) await page.touchscreen.tap(...(await placeOf(page, tile)));
}

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

export const winNineMoves = (page) => click(page, ...NINE_MOVES_TAPS);

/** `choice` is a variant, or a part of the sheet. */
export async function openWays(page, choice) {
  await page.locator(".open-ways").click();
  await button(page, choice).click();
}

export async function fromMenu(page, name) {
  await page.locator(".open-menu").click();
  await page.getByRole("dialog").getByRole("button", { name }).click();
}

/** Expects the game's menu to hold these entries, and closes it again. */
export async function expectMenu(page, entries) {
  await page.locator(".open-menu").click();
  await expect(page.locator(".game-menu button")).toHaveText(entries);
  await page.keyboard.press("Escape");
}

export async function dragMouse(page, from, to) {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 5 });
  await page.mouse.up();
}

export async function dragFinger(page, from, to) {
  const devtools = await page.context().newCDPSession(page);
  for (let step = 0; step <= 5; step++) {
    const [x, y] = from.map((start, axis) => start + ((to[axis] - start) * step) / 5);
    await devtools.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints: [{ x, y }] });
  }
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

/** Presses Hint until the game is won, and returns the moves that took. */
export function hintToTheEnd(page) {
  return page.evaluate(async () => {
    const part = (id) => document.querySelector(`[data-testid=${id}]`);
    for (let presses = 0; presses < 1000 && !part("solved"); presses++) {
      part("hint").click();
      await new Promise((drawn) => setTimeout(drawn));
    }
    return Number(part("moves").textContent);
  });
}
