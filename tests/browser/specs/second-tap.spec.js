// No tap lands on something that has just come under the finger, and no tap that is meant is lost.
import { NINE_MOVES, NINE_MOVES_TAPS, after } from "../support/boards.js";
import { button, expectBoard, open } from "../support/page.js";
import { blankPicture } from "../support/pictures.js";
import { click, deal, openWays, placeOf, tap } from "../support/playing.js";
import { eachStateAgain } from "../support/returning.js";
import { openAndSolve } from "../support/solving.js";
import { PHONE, expect, test } from "../support/test.js";

/** Each tap on one of these takes another step. */
const REPEATING = /^(Undo|Redo|Hint|Shuffle|Next|Step |Month |Show me|Scramble|Erase|Turn|Another seed)/;

const middleOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};

/** Time stands still meanwhile, so that a slow machine's second tap is still a quick one. */
async function inAnInstant(page, taps) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  await page.evaluate(() => Object.assign(performance, { now: ((now) => () => now)(performance.now()) }) && null);
  await taps();
  await page.evaluate(() => delete performance.now);
  await devtools.send("Animation.setPlaybackRate", { playbackRate: 1 });
  await devtools.detach();
}

/** Gives the page `controls()`: one of each kind that can be pressed, by its name. It also notes what each tap reaches. */
function watchControls() {
  const PRESSED = "a:not([target]), button, summary, label:has([type=checkbox]), dialog";
  const nameOf = (it) => (it.matches("dialog") ? "backdrop" : (it.ariaLabel ?? it.textContent).trim().replace(/\d+/g, "#").slice(0, 24));
  window.controls = () => {
    const all = [...document.querySelectorAll(PRESSED)];
    const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
    const usable = all.filter((it) => it.checkVisibility({ visibilityProperty: true }) && !it.closest(".tray") && (sheet ?? it).contains(it));
    return new Map(usable.map((it) => [nameOf(it), it]).reverse());
  };
  window.reached = [];
  for (const [type, selector] of [["pointerdown", ".tray"], ["click", `${PRESSED}, label, input, textarea, select, svg`]]) {
    addEventListener(type, ({ target }) => window.reached.push(target.closest(selector)?.closest(PRESSED) ?? target.closest(selector)), true);
  }
}

const namesOn = (page) => page.evaluate(() => [...window.controls().keys()].sort());
/** A control is tried once on each page and in each sheet, and one of the header only once. */
const kindsOn = (page) =>
  page.evaluate(() => [...window.controls()].map(([name, it]) => [name, `${it.closest("dialog")?.ariaLabel ?? (it.closest("main") && location.hash.split("?")[0])}: ${name}`]));
const outline = async (page) => (await namesOn(page)).join("|");
const shown = (page) =>
  page.evaluate(() => JSON.stringify([location.hash, [...window.controls().keys()], document.querySelector("[data-tiles]")?.dataset.tiles, { ...localStorage }]));

/** Says what the second tap did, if anything. */
async function doubleTap(page, name) {
  // A key takes away the shield of the last tap.
  await page.keyboard.press("Shift");
  const place = await page.evaluate((name) => {
    const control = (window.tapped = window.controls().get(name));
    if (control.matches("dialog")) return [3, innerHeight / 2];
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getClientRects()[0];
    return [x + width / 2, y + height / 2];
  }, name);
  const tapOnce = async () => {
    await page.evaluate(() => (window.reached = []));
    await page.touchscreen.tap(...place);
    return page.evaluate(async () => {
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      return window.reached.filter(Boolean).map((it) => (it === window.tapped ? "itself" : it.outerHTML.slice(0, 100)))[0];
    });
  };
  let harm;
  await inAnInstant(page, async () => {
    const first = await tapOnce();
    const before = await shown(page);
    const second = await tapOnce();
    if (first !== "itself") harm = `the first tap reached ${first}`;
    else if (second && second !== "itself") harm = `the second tap reached ${second}`;
    else if (second && !REPEATING.test(name) && (await shown(page)) !== before) harm = "it acted twice";
  });
  return harm;
}

test.describe("on a phone", () => {
  test.use({ ...PHONE, contextOptions: { reducedMotion: "reduce" } });

  test("in every state, a double tap on a control does what one tap does", async ({ page, browser }) => {
    test.setTimeout(600_000);
    const guide = await browser.newPage();
    for (const each of [guide, page]) await each.addInitScript(watchControls);
    const tried = new Set();
    await eachStateAgain(guide, page, outline, async (state, comeBack) => {
      for (const [name, kind] of await kindsOn(guide)) {
        if (tried.has(kind)) continue;
        await comeBack();
        // What a search shows depends on how far it has come.
        if (!(await namesOn(page)).includes(name)) continue;
        tried.add(kind);
        expect.soft(await doubleTap(page, name), `${state}: ${name}`).toBeUndefined();
      }
    });
    await guide.close();
    expect(tried.size).toBeGreaterThan(100);
  });

  test("a double tap beside a sheet that another has opened closes it alone", async ({ page }) => {
    await open(page, "#/play");
    await openWays(page, "Pictures");
    await page.locator(".sheet input[type=file]").setInputFiles(await blankPicture(page));
    await expect(page.locator("dialog[open]")).toHaveCount(2);
    await inAnInstant(page, async () => {
      for (const y of [400, 402]) await page.touchscreen.tap(3, y);
    });
    await expect(page.locator("dialog[open]")).toHaveCount(1);
  });

  test("each tap that is kept from a new control puts the next off too", async ({ page }) => {
    await deal(page, "1 2 3/4 5 6/7 0 8");
    const place = await middleOf(page.getByTestId("hint"));
    await inAnInstant(page, async () => {
      await page.touchscreen.tap(...place);
      await expect(page.getByTestId("solved")).toBeVisible();
      for (let nth = 0; nth < 4; nth++) {
        await page.locator(".shield").evaluate((shield) => (shield.getAnimations()[0].currentTime += 200));
        await page.touchscreen.tap(...place);
      }
    });
    await expect(page).toHaveURL(/#\/play/);
    await page.getByTestId("open-review").tap();
    await expect(page.getByTestId("review")).toBeVisible();
  });

  test("a finger that is still tapping when the game is won presses nothing", async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 560 });
    await deal(page);
    await tap(page, ...NINE_MOVES_TAPS.slice(0, -1));
    const well = await page.locator(".well").boundingBox();
    const lowest = [(await placeOf(page, NINE_MOVES_TAPS.at(-1)))[0], well.y + well.height - 6];
    await page.evaluate(() => addEventListener("click", () => (window.wasClicked = true), true));
    await inAnInstant(page, async () => {
      await page.touchscreen.tap(...lowest);
      await expect(page.getByTestId("solved")).toBeVisible();
      const board = await page.getByTestId("board").boundingBox();
      expect(board.y + board.height, "the card has taken the board's place").toBeLessThan(lowest[1]);
      for (const x of [lowest[0], well.x + well.width / 2, well.x + 6]) await page.touchscreen.tap(x, lowest[1]);
    });
    expect(await page.evaluate(() => window.wasClicked)).toBeUndefined();
  });
});

for (const [input, options, hit, hitTiles] of [
  ["touch", PHONE, (page, place) => page.touchscreen.tap(...place), tap],
  ["mouse", {}, (page, place) => page.mouse.click(...place), click],
]) {
  test.describe(input, () => {
    test.use(options);
    const twice = async (page, locator) => {
      const place = await middleOf(locator);
      await inAnInstant(page, () => hit(page, place).then(() => hit(page, place)));
    };

    test("Pause and Resume each act once, and slide no tile", async ({ page }) => {
      await deal(page, "1 2 3/4 5 6/0 7 8");
      await hitTiles(page, 7);
      await twice(page, page.locator(".time button"));
      await twice(page, page.locator(".cover button"));
      await expect(page.locator(".cover")).toHaveCount(0);
      await expect(page.getByTestId("moves")).toHaveText("1");
    });

    test("a tile, Hint, Undo, Redo and Next take every tap", async ({ page }) => {
      await deal(page);
      const [there, back] = [await placeOf(page, 13), await placeOf(page, 0)];
      await inAnInstant(page, async () => {
        for (const place of [there, there, back, there, back]) await hit(page, place);
      });
      for (const [id, moves] of [["hint", "6"], ["undo", "4"], ["redo", "6"]]) {
        await twice(page, page.getByTestId(id));
        await expect(page.getByTestId("moves")).toHaveText(moves);
      }
      await openAndSolve(page, NINE_MOVES);
      await twice(page, page.getByTestId("next"));
      await expectBoard(page, after(NINE_MOVES, [13, 9, 5, 1, 2]));
    });

    test("a quick tap somewhere else counts, and one in the same place does after a moment", async ({ page }) => {
      await deal(page);
      await hitTiles(page, 13);
      const pause = page.locator(".time button");
      await inAnInstant(page, async () => {
        await hit(page, await middleOf(pause));
        await hit(page, await middleOf(page.locator(".cover button")));
        await expect(page.locator(".cover")).toHaveCount(0);
      });
      for (const covers of [1, 0, 1]) {
        await pause[input === "touch" ? "tap" : "click"]();
        await expect(page.locator(".cover")).toHaveCount(covers);
      }
    });
  });
}

test("a double click keeps a sheet open, switches a setting once, and selects a word in a field", async ({ page }) => {
  await open(page, "#/solve");
  await inAnInstant(page, () => button(page, "Settings").dblclick());
  await inAnInstant(page, () => page.getByLabel("Click sound").dblclick());
  await expect(page.getByLabel("Click sound")).toBeChecked();
  await page.keyboard.press("Escape");
  await page.getByTestId("paste").fill("123456708");
  await page.getByTestId("paste").dblclick({ position: { x: 24, y: 20 } });
  expect(await page.getByTestId("paste").evaluate((box) => box.selectionEnd - box.selectionStart)).toBe(9);
});
