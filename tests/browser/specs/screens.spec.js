// The solver's screens, for somebody with a puzzle in one hand and a phone in the other.
import AxeBuilder from "@axe-core/playwright";
import { NINE_MOVES, after, published, walked } from "../support/boards.js";
import { button, expectBoard, open, reload } from "../support/page.js";
import { placeOf } from "../support/playing.js";
import { expectStatus, openAndSolve, solve } from "../support/solving.js";
import { expect, test } from "../support/test.js";

const EXCHANGED = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0";
const phone = (width, height) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });
const expectStep = (page, step) => expect(page.locator(".follower .count")).toHaveText(`Step ${step} of 5`);

/** Each is whole on the screen, which has not been scrolled. */
async function expectInView(page, parts) {
  for (const part of parts) await expect(part.startsWith(".") ? page.locator(part) : page.getByTestId(part), part).toBeInViewport({ ratio: 0.99 });
  expect(await page.evaluate(() => scrollY)).toBe(0);
}

async function swipe(page, tile, across, down) {
  const devtools = await page.context().newCDPSession(page);
  const [x, y] = await placeOf(page, tile);
  const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  await touch("touchMove", { x: x + across, y: y + down });
  await touch("touchEnd");
}

test("an answer that is found again from another page leads to its steps", async ({ page }) => {
  await open(page, "#/solve");
  await solve(page, NINE_MOVES);
  await page.getByRole("link", { name: "Guide" }).click();
  await page.getByRole("link", { name: "Solver", exact: true }).first().click();
  await expectStatus(page, "optimal");
  await expectStep(page, 1);
  await page.goBack();
  await button(page, "Show the steps").click();
  await expectStep(page, 1);
});

for (const [width, height] of [[360, 640], [390, 844], [844, 390]]) {
  test.describe(`${width}×${height}`, () => {
    test.use(phone(width, height));

    for (const lang of ["en", "zh"]) {
      test(`Enter and Follow each fit without scrolling: ${lang}`, async ({ page }) => {
        await open(page, `#/solve?lang=${lang}`);
        for (const size of [3, 5, 4]) {
          await page.getByTestId(`size-${size}`).tap();
          await expectInView(page, ["board", ".pad", ".camera", "paste", "solve"]);
        }
        for (const [board, stopAfter] of [[NINE_MOVES], [walked(10, 20_000, 7), 300]]) {
          await solve(page, board, stopAfter);
          await expectInView(page, ["result", "board", ".instruction", ".count", "next", ".detours", ".folds"]);
          expect(await page.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
          expect((await page.getByTestId("next").boundingBox()).width).toBeGreaterThan(200);
          await page.goBack();
          await expect(page.getByTestId("paste")).toBeVisible();
        }
      });
    }
  });
}

test.describe("on a small phone", () => {
  test.use(phone(360, 640));
  test.beforeEach(({ page }) => open(page, "#/solve"));

  test("modes appear on a full board, where a wrong tile and the right number change places", async ({ page }) => {
    await expect(button(page, "Swap tiles")).toHaveCount(0);
    await page.getByTestId("paste").fill(NINE_MOVES.replace("5 1", "1 5"));
    await expect(button(page, "Swap tiles")).toBeVisible();
    await page.getByTestId("tile-1").tap();
    await page.locator(".pad").getByRole("button", { name: "5", exact: true }).tap();
    await expectBoard(page, NINE_MOVES);
    await expectInView(page, ["board", "solve"]);
  });

  test("Next, the ringed tile, a swipe, Space and the arrows step, up to a celebration", async ({ page }) => {
    await page.getByTestId("paste").fill(NINE_MOVES);
    await page.getByTestId("solve").tap();
    await expectStatus(page, "optimal");
    const tap = async (tile) => page.touchscreen.tap(...(await placeOf(page, tile)));
    for (const [act, step] of [
      [() => page.keyboard.press("Space"), 2],
      [() => page.keyboard.press("ArrowLeft"), 1],
      [() => tap(6), 1],
      [() => swipe(page, 6, 0, 60), 2],
      [() => tap(2), 3],
      [() => swipe(page, 6, 60, 0), 2],
      [() => swipe(page, 6, -60, 0), 3],
      [() => page.keyboard.press("ArrowRight"), 4],
      [() => page.getByTestId("next").tap(), 5],
    ]) {
      await act();
      await expectStep(page, step);
    }
    await page.getByTestId("next").tap();
    await expect(page.locator(".instruction")).toHaveText("Solved!");
    await expect(page.locator(".cheering .confetti")).toBeAttached();
    await expect(page.getByTestId("next")).toBeDisabled();
    await button(page, "Another board").tap();
    await expectInView(page, [".pad", "solve"]);
    await button(page, "Undo").tap();
    await expectBoard(page, NINE_MOVES);
  });

  test("Back leads to Enter, by the browser or by the page, and loses nothing", async ({ page }) => {
    await solve(page, NINE_MOVES);
    await page.getByTestId("next").tap();
    for (const [goBack, goOn] of [
      [() => page.goBack(), () => page.getByTestId("solve").tap()],
      [() => button(page, "Edit board").tap(), () => page.goForward()],
      [() => page.goBack().then(() => reload(page)), () => button(page, "Go on from step 2").tap()],
    ]) {
      await goBack();
      await expect(page).toHaveURL(/#\/solve$/);
      await expectInView(page, ["paste", "solve"]);
      await expect(page.getByTestId("paste")).toHaveValue(NINE_MOVES);
      await expectBoard(page, NINE_MOVES);
      await goOn();
      await expectStep(page, 2);
      await expectBoard(page, after(NINE_MOVES, [13, 9, 5]));
    }
  });

  test("a double tap on Solve presses nothing on the next screen", async ({ page }) => {
    await solve(page, NINE_MOVES);
    await page.goBack();
    await page.getByTestId("solve").dblclick({ delay: 30, position: { x: 90, y: 8 } });
    await expectStep(page, 1);
  });

  for (const board of [NINE_MOVES, EXCHANGED, NINE_MOVES.replace("15 12", "12 15")]) {
    test(`a tap for the last tile, which is filled in already, presses nothing: ${board}`, async ({ page }) => {
      const keys = board.split(/[ /]/).map((tile) => page.locator(".pad").getByRole("button", { name: tile === "0" ? "gap" : tile, exact: true }));
      const last = keys.pop();
      for (const key of keys.slice(0, -1)) await key.tap();
      const { x, y, width, height } = await last.boundingBox();
      await keys.at(-1).tap();
      await expect(page.locator(".pad")).toHaveCount(0);
      await page.evaluate(() => document.addEventListener("click", () => (window.wasClicked = true), true));
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await expectBoard(page, board);
      expect(await page.evaluate(() => window.wasClicked)).toBeUndefined();
    });
  }

  test("Back closes the Share menu", async ({ page }) => {
    await solve(page, NINE_MOVES);
    await button(page, "Share").tap();
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.goBack();
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });

  test("a board that cannot be solved has its cure first, then other goals, and its arithmetic folded", async ({ page }) => {
    await page.getByTestId("paste").fill(EXCHANGED);
    await expectStatus(page, "unsolvable");
    await expectInView(page, ["board", ".cure", ".offer >> nth=0"]);
    await expect(page.locator(".suspect")).toHaveCount(2);
    await expect(page.getByTestId("result")).toHaveText(/^This cannot be solved\s*Check the tiles against your puzzle, 14 and 15 first.*Swap 14 and 15.*Gap first.*1 inversion/);
    await expect(page.getByText("1 inversion")).toBeHidden();
  });

  test("an unproved answer has its bounds one tap away", async ({ page }) => {
    await solve(page, published("korf_felner50")[0].board, 300);
    await expect(page.locator(".bounds")).toBeHidden();
    await page.getByText("A full solution, not proved shortest").tap();
    await expect(page.locator(".bounds")).toHaveText(/found \d+, at least \d+/);
    await expectInView(page, [".bounds", "next"]);
  });

  test("the checker and the details are one tap from the answer", async ({ page }) => {
    await solve(page, NINE_MOVES);
    for (const [name, part] of [["Check", page.getByTestId("your-moves")], ["Details", page.locator(".facts")]]) {
      await page.locator("summary", { hasText: name }).tap();
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
  });

  test("with large text, an instruction does not overprint the count", async ({ page }) => {
    await page.evaluate(() => (document.documentElement.style.fontSize = "200%"));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    await solve(page, NINE_MOVES);
    const [instruction, count] = [await page.locator(".instruction").boundingBox(), await page.locator(".count").boundingBox()];
    expect(instruction.y + instruction.height).toBeLessThanOrEqual(count.y);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});

test("each control's name holds the words that it shows", async ({ page }) => {
  await openAndSolve(page, NINE_MOVES);
  const { violations } = await new AxeBuilder({ page }).options({ preload: false, runOnly: ["label-content-name-mismatch"] }).analyze();
  expect(violations.flatMap(({ nodes }) => nodes.map((node) => node.html))).toEqual([]);
});

test("Enter solves from the last cell, and before that only moves on", async ({ page }) => {
  await open(page, "#/solve");
  await page.locator(".typing input").first().focus();
  const tiles = NINE_MOVES.split(/[ /]/);
  await page.keyboard.type(`${tiles.slice(0, -1).join("\n")}\n`);
  await expectStatus(page, "idle");
  await page.keyboard.type(`${tiles.at(-1)}\n`);
  await expectStatus(page, "optimal");
  await expectBoard(page, NINE_MOVES);
});

test("a wide screen has the entry beside the answer, and says that a screenshot can be pasted", async ({ page }) => {
  await openAndSolve(page, NINE_MOVES);
  await expectInView(page, [".entry .tray", "paste", "solve", "result", "board", "next", ".folds"]);
  await expect(page.getByText("screenshot can be pasted")).toBeInViewport();
  await page.getByTestId("next").click();
  await expect(page.locator(".entry .tray")).toHaveAttribute("data-tiles", NINE_MOVES);
  for (const size of [3, 4]) await page.getByTestId(`size-${size}`).click();
  await expectStep(page, 2);
});

test("keys step through a row's solution, and Back leads to its list", async ({ page }) => {
  await open(page, "#/solve");
  await page.getByTestId("paste").fill(`a,123456708\nb,${NINE_MOVES}\nc,867254301`);
  await page.getByTestId("solve").click();
  await expectStatus(page, "optimal");
  await page.getByTestId("list-row").nth(1).click();
  await expectStep(page, 1);
  for (const [key, step] of [["ArrowRight", 2], ["Space", 3], ["ArrowLeft", 2]]) {
    await page.keyboard.press(key);
    await expectStep(page, step);
  }
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.locator("[data-testid=list-row][data-status=optimal]")).toHaveCount(3);
});
