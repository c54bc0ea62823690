// On a slow device input overtakes timers, and a closing page runs none. Nothing may wait for one.
import { NINE_MOVES, NINE_MOVES_TAPS, after } from "../support/boards.js";
import { expectBoard, open, reload } from "../support/page.js";
import { click, deal } from "../support/playing.js";
import { test } from "../support/test.js";

/** From now until a reload, all work seems slow and no timer fires. */
const overload = (page) =>
  page.evaluate(() => {
    let now = Date.now();
    Date.now = () => (now += 50);
    window.setTimeout = () => 0;
  });

test("fast typing on a busy page goes into the right cells", async ({ page }) => {
  await open(page, "#/solve");
  await page.getByLabel("Row 1, column 1").click();
  await overload(page);
  await page.keyboard.type("51 2496381310711 1415");
  await expectBoard(page, NINE_MOVES);
});

test("moves on a busy page are saved before it closes", async ({ page }) => {
  await deal(page);
  await overload(page);
  await click(page, ...NINE_MOVES_TAPS.slice(0, 2));
  await reload(page);
  await expectBoard(page, after(NINE_MOVES, [13, 9, 5, 1, 2]));
});
