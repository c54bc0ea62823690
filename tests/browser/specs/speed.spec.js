import AxeBuilder from "@axe-core/playwright";
import { NINE_MOVES, after } from "../support/boards.js";
import { storeResults } from "../support/history.js";
import { arriveAt, hover, wayOfGap } from "../support/hovering.js";
import { boardOf, button, copiedBy, expectBoard, link, open, reload } from "../support/page.js";
import { deal, dragFinger, hintToTheEnd, placeOf, press } from "../support/playing.js";
import { PHONE, expect, test } from "../support/test.js";

const SOLUTION = [13, 9, 5, 1, 2, 3, 7, 11, 12];
/** With one pause, before the seventh move. */
const STAMPS = [0, 20, 40, 60, 80, 100, 1100, 1120, 1234];

async function openWithSpeed(page, query = `board=${NINE_MOVES}`) {
  await open(page, `#/play?${query}&speed=1`);
  await page.getByTestId("session").waitFor();
}

const row = (page, name) => page.locator("tr", { has: page.getByRole("rowheader", { name, exact: true }) }).locator("td");

test("hovering does nothing until Speed is chosen, nor under a sheet or Ctrl", async ({ page }) => {
  await deal(page);
  await hover(page, SOLUTION);
  await expectBoard(page, NINE_MOVES);
  await expect(page.getByTestId("session")).toHaveCount(0);

  await page.locator(".open-settings").click();
  await page.getByRole("checkbox", { name: "Speed" }).check();
  await page.getByRole("checkbox", { name: "Animation" }).uncheck();
  await expect(page.getByTestId("tile-1")).toHaveCSS("transition-duration", "0s");
  await hover(page, SOLUTION);
  await press(page, "Escape");
  for (const place of await wayOfGap(page, SOLUTION)) await arriveAt(page, place);
  await expectBoard(page, NINE_MOVES);

  await hover(page, SOLUTION);
  await expect(page.getByTestId("solved")).toContainText("New best: time");
});

test("a sweep that skips cells, along the cracks and over the edge, loses no move", async ({ page }) => {
  await openWithSpeed(page);
  const { x, y, width, height } = await page.locator(".cells").boundingBox();
  const at = (column, row) => [x + (column * width) / 4, y + (row * height) / 4];
  await arriveAt(page, at(0.99, 3.5));
  for (const corner of [at(0.99, -0.4), at(0.99, 0.99), at(2.01, 0.99), at(2.01, 2.01), at(3.01, 2.01), at(3.01, 4.4)]) await page.mouse.move(...corner);
  await expect(page.getByTestId("solved")).toBeVisible();
  await expect(page.getByTestId("moves")).toHaveText("9");
  await expect(page.getByTestId("taps")).toHaveText("5");
});

test("a solve is timed by its events, replays with its pause, and is copied, pasted and coached", async ({ page }) => {
  await deal(page);
  await openWithSpeed(page, "size=4x4");
  await hover(page, SOLUTION, STAMPS);
  // The browser blurs each stamp a little.
  await expect(page.getByTestId("time")).toHaveText(/^1\.23[345]$/);
  await expect(page.getByTestId("pace")).toHaveText(/^7\.(299|293|287)$/);
  const copied = await copiedBy(page, "Copy solve");
  expect(copied).toContain(`Scramble: ${NINE_MOVES}\nSolution: D3L2U2LU`);

  await page.getByTestId("open-review").click();
  await expect(row(page, "Finish")).toHaveText(["3", "3", /^1\.13/, /^(1\.00|0\.99)/]);
  await expect(page.locator(".pauses")).toContainText("Pauses: 1");
  await page.getByRole("slider").fill("600");
  await expectBoard(page, after(NINE_MOVES, SOLUTION.slice(0, 6)));
  await button(page, "Play").click();
  await expectBoard(page, after(NINE_MOVES, SOLUTION));

  await page.goBack();
  await button(page, "Coach").click();
  await expect(page.locator(".weakest")).toContainText("Weakest stage: Finish");
  await link(page, "Drill this stage").click();
  await expect(page.locator(".caption")).toContainText("Drill: Finish");
  await expect(page.getByTestId("board")).toHaveAttribute("data-tiles", /^1 2 3 4\/5 .*\/9 .*\/13 /);

  await button(page, "Paste").click();
  await page.getByRole("textbox").fill(`${NINE_MOVES}\nD4`);
  await expect(page.getByTestId("session")).toContainText("Move 4 cannot be made.");
  await page.getByRole("textbox").fill(copied);
  await page.getByTestId("session").getByRole("link").click();
  await expect(page.getByTestId("review")).toHaveAttribute("data-distances", "9 8 7 6 5 4 3 2 1 0");
});

test("earlier results keep their average, Space gives a board up, and an average is copied", async ({ page }) => {
  await open(page, "#/play");
  await storeResults(page, [9000, 5000, 7001, 5000, 8000].map((ms) => ({ size: 3, moves: 40, ms })));
  await openWithSpeed(page, "size=3x3");
  await reload(page);
  await expect(row(page, "Ao5")).toHaveText(["6.667", "6.667", "6.667"]);
  const giveUp = async () => {
    const board = await boardOf(page);
    await press(page, "ArrowLeft", "ArrowRight", "Space");
    expect(await boardOf(page)).not.toBe(board);
  };
  await giveUp();
  await giveUp();
  await expect(row(page, "Ao5")).toHaveText(["DNF", "6.667", "6.667"]);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await row(page, "Ao5").first().getByRole("button").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toBe("Fifteen 3×3, average of 5: DNF\n\n1. 7.001\n2. (5.000)\n3. 8.000\n4. DNF\n5. (DNF)");

  const [board, session] = [await page.getByTestId("board").boundingBox(), await page.getByTestId("session").boundingBox()];
  expect(session.x).toBeGreaterThan(board.x + board.width);
  await expect(page.getByTestId("session")).toBeInViewport({ ratio: 0.99 });
  const { violations } = await new AxeBuilder({ page }).options({ preload: false, rules: { "target-size": { enabled: true } } }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
});

test("a pointer that leaves a new board for Shuffle makes no DNF", async ({ page }) => {
  await deal(page);
  await openWithSpeed(page, "size=4x4");
  await arriveAt(page, await placeOf(page, 0));
  const { x, y } = await page.getByTestId("shuffle").boundingBox();
  await page.mouse.move(x + 20, y + 20, { steps: 12 });
  await expect(page.getByTestId("moves")).not.toHaveText("0");
  await page.mouse.click(x + 20, y + 20);
  await expect(page.getByTestId("moves")).toHaveText("0");
  await expect(page.getByTestId("session")).toContainText("No solves yet");
});

test("keys that are stamped 0 are timed as they are heard", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await deal(page, "1 2 3/4 5 6/0 7 8");
  await openWithSpeed(page, "size=3x3");
  for (const wait of [500, 750]) {
    await page.clock.runFor(wait);
    await page.evaluate(() => dispatchEvent(Object.defineProperty(new KeyboardEvent("keydown", { key: "ArrowLeft" }), "timeStamp", { value: 0 })));
  }
  await expect(page.getByTestId("best")).toHaveText("0.750");
});

test("notes do not pile up while the browser allows no sound", async ({ page }) => {
  await page.addInitScript(() => {
    Object.assign(window, { state: "suspended", tones: 0 });
    Object.defineProperty(AudioContext.prototype, "state", { get: () => window.state });
    AudioContext.prototype.resume = async function () {
      window.speaker = this;
    };
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => window.tones++;
  });
  await page.clock.install();
  await openWithSpeed(page);
  await button(page, "Settings").click();
  await page.getByLabel("Click sound").check();
  await press(page, "Escape");
  await hover(page, SOLUTION.slice(0, 7));
  await expect(page.getByTestId("taps")).toHaveText("3");
  await page.clock.runFor(1000);
  await page.evaluate(() => {
    window.state = "running";
    window.speaker.dispatchEvent(new Event("statechange"));
  });
  expect(await page.evaluate(() => window.tones)).toBe(0);
  await press(page, "ArrowLeft");
  await expect.poll(() => page.evaluate(() => window.tones)).toBeGreaterThan(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("an average that cannot be copied is shown to be copied by hand, and a drill brings the board into view", async ({ page }) => {
    await page.addInitScript(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("refused"))));
    await deal(page);
    await openWithSpeed(page, "size=4x4");
    await press(page, ..."sssaawwaw");
    await press(page, "Space", "ArrowLeft", "ArrowRight");
    await row(page, "Time").first().getByRole("button").tap();
    const box = page.getByTestId("session").getByRole("textbox");
    await expect(box).toHaveValue(/^Fifteen 4×4, time: /);
    await expect(box).toBeFocused();
    expect((await box.boundingBox()).width).toBeGreaterThan(300);
    await page.locator(".by-hand button").tap();
    await expect(box).toHaveCount(0);

    await button(page, "Coach").tap();
    for (const nth of [0, 1]) {
      await page.getByTestId("session").evaluate((session) => session.scrollIntoView());
      await page.locator(".coach tbody a").last().tap();
      await expect(page.locator(".caption")).toContainText("Drill: Finish");
      await expect(page.getByTestId("board"), `tap ${nth}`).toBeInViewport({ ratio: 0.99 });
    }
  });

  test("a finger traces the gap, and a relay goes down to 2×2, in Chinese", async ({ page }) => {
    await openWithSpeed(page, `board=${NINE_MOVES}&lang=zh`);
    const way = await wayOfGap(page, SOLUTION);
    await dragFinger(page, way[0], way[3]);
    await expectBoard(page, after(NINE_MOVES, SOLUTION.slice(0, 3)));
    await page.touchscreen.tap(...way[5]);
    await expectBoard(page, after(NINE_MOVES, SOLUTION.slice(0, 5)));

    await button(page, "接力").tap();
    await page.getByTestId("size-3").tap();
    await expect(page.locator(".caption")).toContainText("3×3 至 2×2 接力");
    await hintToTheEnd(page);
    await expectBoard(page, "1 2/3 0");
    await expect(page.getByTestId("size-3")).toHaveAttribute("aria-pressed", "true");
    await expect(page.getByTestId("solved").locator(".legs a")).toHaveText([/^3×3 \d/, /^2×2 \d/]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);

    expect(await copiedBy(page, "复制解法")).toMatch(/^3×3 至 2×2 接力 · [^]* 3×3 · [^]* 2×2 · /);
    await page.getByTestId("open-review").tap();
    const boards = page.getByRole("navigation", { name: "3×3 至 2×2 接力" }).getByRole("link");
    await expect(boards.first()).toHaveAttribute("aria-current", "page");
    await expect(page.locator(".tile")).toHaveCount(8);
    await boards.last().tap();
    await expect(page.locator(".tile")).toHaveCount(3);
  });
});
