import { NINE_MOVES } from "../support/boards.js";
import { button, open } from "../support/page.js";
import { click, deal, openWays, winNineMoves } from "../support/playing.js";
import { eachState } from "../support/states.js";
import { expect, test } from "../support/test.js";

const CONTROLS = ["board", "moves", "time", "best", "size-3", "size-5", "undo", "redo", "hint", "shuffle"];
const overflow = (page) => page.evaluate(() => [document.documentElement.scrollWidth - innerWidth, document.documentElement.scrollHeight - innerHeight]);

for (const [width, height, hasTouch] of [[320, 568, true], [320, 568, false], [568, 320, true], [360, 640, true], [375, 553, true], [667, 320, true], [844, 390, true], [768, 1024, true], [1440, 900, false], [2560, 1080, false]]) {
  test.describe(`${width}×${height}${hasTouch ? ", touch" : ""}`, () => {
    test.use({ viewport: { width, height }, hasTouch });

    test("the game fits without scrolling, and a win covers no control", async ({ page }) => {
      await deal(page);
      await click(page, 13);
      await page.getByTestId("shuffle").click();
      for (const id of CONTROLS) await expect(page.getByTestId(id)).toBeInViewport({ ratio: 0.99 });
      expect(await overflow(page)).toEqual([0, 0]);
      await open(page, `#/play?board=${NINE_MOVES}&lang=zh`);
      await expect(page.locator(".caption")).toContainText("来自链接");
      await winNineMoves(page);
      for (const id of ["solved", "board"]) await expect(page.getByTestId(id)).toBeInViewport({ ratio: 0.99 });
      const [card, board] = [await page.getByTestId("solved").boundingBox(), await page.getByTestId("board").boundingBox()];
      expect(card.y >= board.y + board.height || card.x >= board.x + board.width, "the card is clear of the board").toBe(true);
      expect(await overflow(page)).toEqual([0, 0]);
      for (const id of ["size-3", "shuffle"]) await page.getByTestId(id).click({ trial: true });
    });
  });
}

test("a notice about a link pushes the counters down rather than covering them", async ({ page }) => {
  await open(page, "#/play?board=2,1,3,4,5,6,7,8,0");
  for (const [width, height] of [[320, 568], [844, 390]]) {
    await page.setViewportSize({ width, height });
    const [sizes, counters] = [await page.locator(".choices").boundingBox(), await page.locator(".counters").boundingBox()];
    expect(sizes.y + sizes.height).toBeLessThanOrEqual(counters.y);
  }
});

test("a fourth size fits beside the doors, in one row", async ({ page }) => {
  await open(page, "#/play?size=10&speed=1");
  await page.locator(".open-sizes.chosen").waitFor();
  for (const [width, height] of [[320, 568], [360, 640], [844, 390], [1280, 800]]) {
    await page.setViewportSize({ width, height });
    const [size, first, last] = await Promise.all([".open-sizes", ".other-game", ".open-ways"].map((part) => page.locator(part).boundingBox()));
    expect(size.x + size.width, `${width} pixels`).toBeLessThanOrEqual(first.x);
    expect(last.y, `${width} pixels`).toBe(first.y);
  }
});

test("the game keeps clear of a notch", async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
  await open(page, "#/play");
  for (const id of CONTROLS) {
    const { x, y, width, height } = await page.getByTestId(id).boundingBox();
    expect([x >= 47, x + width <= 844 - 47, y + height <= 390 - 21], id).toEqual([true, true, true]);
  }
});

for (const [width, height, textSize] of [[320, 568, 100], [568, 320, 100], [360, 640, 150], [390, 720, 200]]) {
  test(`at ${width}×${height} with text at ${textSize}%, advice covers nothing and no word is broken`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await deal(page, "1 2 4 3/9 13 0 6/5 14 11 8/10 7 15 12");
    await page.evaluate((size) => (document.documentElement.style.fontSize = `${size}%`), textSize);
    await page.getByTestId("hint").click();
    const boxes = await Promise.all([".pick", ".tray", ".advice", ".tools"].map((part) => page.locator(part).boundingBox()));
    const areApart = (a, b) => a.y + a.height <= b.y + 1 || a.x + a.width <= b.x + 1 || b.x + b.width <= a.x + 1;
    expect(boxes.flatMap((box, nth) => boxes.slice(nth + 1).filter((later) => !areApart(box, later)))).toEqual([]);
    expect((await overflow(page))[0]).toBe(0);
    await openWays(page, "Pictures");
    const lines = await button(page, "Lighthouse").evaluate((option) => {
      const name = new Range();
      name.selectNode(option.lastChild);
      return name.getClientRects().length;
    });
    expect(lines).toBe(1);
    if (textSize === 100) await expect(page.getByLabel("Numbers in the corners")).toBeInViewport();
  });
}

// A 1280-pixel window at 400% zoom, and at 200%.
for (const [width, height] of [[320, 256], [640, 400]]) {
  test(`no page scrolls sideways at ${width} pixels`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await eachState(page, "en", async (state) => expect.soft((await overflow(page))[0], state).toBe(0));
  });
}
