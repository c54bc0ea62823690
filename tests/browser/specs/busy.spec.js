// On a slow device input overtakes timers, and a closing page runs none. Nothing may wait for one.
import { NINE_MOVES, NINE_MOVES_TAPS, after } from "../support/boards.js";
import { expectBoard, open, reload, setHidden, stored } from "../support/page.js";
import { click, deal, placeOf, press } from "../support/playing.js";
import { PHONE, expect, test } from "../support/test.js";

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

/** From now until a reload, the app never hears that a frame has been drawn. */
const withholdFrames = (page) => page.evaluate(() => void (IntersectionObserver.prototype.observe = () => {}));

for (const [how, leave] of [["closed", (page) => page.close()], ["hidden", (page) => setHidden(page, true)], ["left", (page) => page.goto("about:blank")]]) {
  test(`moves that are still waiting for their frame are saved when the page is ${how}`, async ({ page, context }) => {
    await deal(page);
    const before = await stored(page);
    await withholdFrames(page);
    await click(page, ...NINE_MOVES_TAPS.slice(0, 2));
    await press(page, "ArrowUp");
    const board = after(NINE_MOVES, [13, 9, 5, 1, 2, 3]);
    await expectBoard(page, board);
    expect(await stored(page)).toEqual(before);
    await leave(page);
    const next = await context.newPage();
    await open(next, "#/play");
    await expectBoard(next, board);
    await expect(next.getByTestId("moves")).toHaveText("6");
  });
}

test("Undo comes after the moves that are waiting", async ({ page }) => {
  await deal(page);
  await withholdFrames(page);
  await click(page, 13);
  await press(page, "z");
  await expectBoard(page, NINE_MOVES);
  await expect(page.getByTestId("moves")).toHaveText("0");
  await expect(page.getByTestId("redo")).toBeEnabled();
  await expect(page.locator(".tile[style*=transform]")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tile starts to slide, once, in a frame that has neither layout nor paint, to its home or from it", async ({ page, browser }) => {
    await deal(page);
    const [there, back] = [await placeOf(page, 13), await placeOf(page, 0)];
    await page.touchscreen.tap(...there);
    await expect(page.getByTestId("undo")).toBeEnabled();
    // A picture that arrives would be painted too.
    await page.waitForLoadState("networkidle");
    await page.evaluate(async () => {
      await Promise.all(document.getAnimations().map((slide) => slide.finished));
      // The clock would be drawn now and then.
      document.querySelector(".time").style.visibility = "hidden";
      document.querySelector("[data-testid=time]").style.display = "none";
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      window.slides = [];
      addEventListener("transitionrun", ({ target }) => window.slides.push(target.dataset.testid));
      addEventListener("pointerup", () => {
        console.timeStamp("tap");
        requestAnimationFrame(() => console.timeStamp(`frame with ${document.getAnimations().length} slide`));
      });
    });
    await browser.startTracing(page, { categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"] });
    const taps = [back, there, back, there, back, there];
    for (const [nth, place] of taps.entries()) {
      await page.touchscreen.tap(...place);
      await expect(page.getByTestId("moves")).toHaveText(String(nth + 2));
      await page.evaluate(async () => {
        await Promise.all(document.getAnimations().map((slide) => slide.finished));
        await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      });
    }
    const events = JSON.parse(await browser.stopTracing()).traceEvents.sort((one, other) => one.ts - other.ts);
    // The trace is of the whole browser, which has pages of its own.
    const { pid } = events.find(({ args }) => args?.data?.message === "tap");
    const names = events.filter((event) => event.pid === pid).map(({ name, args }) => args?.data?.message ?? name);
    const frames = names.join("\n").split("\ntap\n").slice(1).map((text) => {
      const sinceTap = text.split("\n");
      const frame = sinceTap.indexOf("frame with 1 slide");
      expect(frame).toBeGreaterThanOrEqual(0);
      const end = sinceTap.indexOf("Commit", frame);
      expect(sinceTap.slice(end)).toContain("Paint");
      return sinceTap.slice(0, end);
    });
    expect(frames).toHaveLength(taps.length);
    expect(frames.flat()).not.toContain("Layout");
    expect(frames.flat()).not.toContain("Paint");
    expect(await page.evaluate(() => window.slides)).toEqual(taps.map(() => "tile-13"));
  });
});
