// A puzzle whose tiles are pieces of a picture: the proposal, remembered pictures, and alike pieces.
import { readFileSync } from "node:fs";
import { after } from "../support/boards.js";
import { unreachable } from "../support/host.js";
import { test as offlineTest, untilCached } from "../support/offline.js";
import { boardOf, button, chooseFile, copiedBy, open, reload, untilKeptOffline } from "../support/page.js";
import {
  blankPicture, choosePicture, clearPictures, correctTo, expectReading, expectRemembered, finishedPicture, handOver, homesOf, piecesPicture,
  storedPictures, swapCells,
} from "../support/pictures.js";
import { expectStatus, openFold, solutionOf } from "../support/solving.js";
import { PHONE, expect, test } from "../support/test.js";

const TWO_MOVES = "1 2 3/4 6 9/7 8 0";
const HOMES = [0, 1, 2, 3, 5, 8, 6, 7, 4];
/** The same picture, two other moves from its goal. */
const ANOTHER_TIME = "0 1 3/4 2 6/7 8 9";

const reading = (page) => page.getByTestId("reading");
const expectHomes = (page, homes) => expect(reading(page)).toHaveAttribute("data-homes", homes.join(" "));
const expectSolution = (page, tiles) => expect(page.getByTestId("result")).toHaveAttribute("data-solution", tiles);

async function confirm(page, homes = HOMES) {
  await choosePicture(page, await piecesPicture(page, TWO_MOVES));
  await correctTo(page, homes);
  await page.getByTestId("solve").click();
  await expectRemembered(page, 1);
}

/** The colours of the picture behind a piece, at its middle. */
const colourOf = (piece) => piece.evaluate(async (piece) => {
  const style = getComputedStyle(piece);
  const image = Object.assign(new Image(), { src: style.backgroundImage.match(/blob:[^"]+/)[0] });
  await image.decode();
  const [x, y, width, height] = ["--x", "--y", "--width", "--height"].map((name) => Number(style.getPropertyValue(name)));
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  pen.drawImage(image, (image.width * (x + 0.5)) / width, (image.height * (y + 0.5)) / height, 1, 1, 0, 0, 1, 1);
  return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
});

test.describe(() => {
  test.beforeEach(({ page }) => open(page, "#/solve"));

  test("pieces are put together, solved at Yes, shown in the steps, and kept for their own board alone", async ({ page, context }) => {
    await choosePicture(page, await piecesPicture(page, TWO_MOVES));
    await expect(reading(page)).toContainText("Is this the picture?");
    await expectHomes(page, HOMES);
    const firstToSlide = await colourOf(page.getByTestId("tile-6").locator("span"));
    await page.getByTestId("solve").click();
    await expectStatus(page, "optimal");
    expect(await solutionOf(page)).toEqual([9, 6]);
    await expect(page.getByTestId("result")).toHaveAttribute("data-goal", "1 2 3/4 0 6/7 8 9");

    await expect.poll(() => storedPictures(page, "pieces.")).toHaveLength(2);
    const other = await context.newPage();
    await open(other, "#/solve?board=1,2,3/4,6,9/7,8,0");
    await expect(other.locator(".pieces, .piece")).toHaveCount(0);
    await reload(page);
    await openFold(page, "Steps");
    for (const piece of ["[data-testid=tile-9] span", ".instruction .piece", ".steps .piece", ".goal-badge .piece:last-child"]) {
      await expect(page.locator(piece).first()).toHaveCSS("background-image", /blob:/);
      expect(await colourOf(page.locator(piece).first()), piece).toEqual(firstToSlide);
    }
    await clearPictures(page);
    await reload(page);
    await expect(page.getByTestId("result")).toContainText("no longer stored");
    await expect(page.locator(".pieces, .piece")).toHaveCount(0);
  });

  test("a corrected piece stays put through a reload, and the rest settle once it is released", async ({ page }) => {
    await choosePicture(page, await piecesPicture(page, TWO_MOVES));
    await button(page, "Next guess").click();
    await expect.poll(() => homesOf(page)).not.toEqual(HOMES);
    await page.keyboard.press("Control+z");
    await expectHomes(page, HOMES);

    const cell = (nth) => page.getByTestId("board").locator(`button[data-cell="${nth}"]`);
    for (const nth of [0, 8]) await cell(nth).press("Enter");
    await expectReading(page, "read");
    const settled = await homesOf(page);
    expect(settled[0]).toBe(8);
    await expect.poll(() => storedPictures(page, "pieces.")).toHaveLength(1);
    await reload(page);
    await expectHomes(page, settled);
    await expect(cell(8)).toHaveAccessibleName("1, stays put");
    await cell(8).press("Enter");
    await button(page, "Release it").press("Enter");
    await expectHomes(page, HOMES);
    await expect(page.locator(".pins div")).toHaveCount(0);
  });

  test("arrow keys move between pieces, and a check that is closed or replaced can be brought back", async ({ page }) => {
    await choosePicture(page, await piecesPicture(page, TWO_MOVES));
    const cell = (nth) => page.getByTestId("board").locator(`button[data-cell="${nth}"]`);
    await cell(0).press("Enter");
    for (const [key, nth] of [["Left", 0], ["Up", 0], ["Down", 3], ["Right", 4], ["Right", 5], ["Right", 5], ["Up", 2], ["Left", 1]]) {
      await page.keyboard.press(`Arrow${key}`);
      await expect(cell(nth)).toBeFocused();
    }
    await page.keyboard.press("Enter");
    await expect(cell(1)).toHaveAccessibleName("1, stays put");
    await expectReading(page, "read");
    const corrected = await homesOf(page);

    await button(page, "Close the picture").click();
    await expect.poll(() => storedPictures(page, "pieces.")).toHaveLength(1);
    await reload(page);
    await button(page, "Back to the earlier picture").click();
    await expectHomes(page, corrected);
    await page.getByTestId("picture-file").setInputFiles(await blankPicture(page));
    await expect(reading(page)).toContainText("No board was found");
    await button(page, "Back to the earlier picture").click();
    await expectHomes(page, corrected);
    await cell(1).press("Enter");
    await button(page, "Release it").click();
    await expectHomes(page, HOMES);
  });

  test("the gap can be said to be another cell", async ({ page }) => {
    await choosePicture(page, await piecesPicture(page, TWO_MOVES));
    await button(page, "Wrong gap?").click();
    await swapCells(page, 0);
    await expect(reading(page)).toHaveAttribute("data-tiles", /^0 /);
    await expect(reading(page)).toContainText("Is this the picture?");
  });

  test("a finished picture is matched and remembered, and one that does not fit changes nothing", async ({ page }) => {
    await choosePicture(page, await piecesPicture(page, TWO_MOVES));
    const proposed = await homesOf(page);
    await page.getByTestId("finished-file").setInputFiles(await blankPicture(page));
    await expect(reading(page)).toContainText("do not match");
    await expectHomes(page, proposed);
    await handOver(page, "paste", await finishedPicture(page));
    await expect(reading(page)).toContainText("Matched to the finished picture");
    await expectHomes(page, HOMES);
    await expectRemembered(page, 1);
  });

  test("a correction replaces a wrong memory, and the second time it is paste and follow", async ({ page }) => {
    await confirm(page, [1, 2, 0, ...HOMES.slice(3)]);
    const [wrong] = await storedPictures(page, "remembered.");
    await reload(page);
    await expect(page.locator(".goal-badge .piece").first()).toHaveCSS("background-image", /blob:/);
    await page.locator(".goal-badge").click();
    await correctTo(page, HOMES);
    await page.getByTestId("solve").click();
    await expect.poll(() => storedPictures(page, "remembered.")).not.toContain(wrong);

    await handOver(page, "paste", await piecesPicture(page, ANOTHER_TIME));
    await expectSolution(page, "1 2");
    await expectHomes(page, [4, 0, 2, 3, 1, 5, 6, 7, 8]);
    await expectReading(page, "read");
    await page.getByTestId("solve").click();
    await expectSolution(page, "1 2");
    await button(page, "Check it").click();
    await expect(reading(page)).toContainText(/Is this the picture.*had before/s);
    await page.getByTestId("solve").click();
    await expectRemembered(page, 1);
    await handOver(page, "paste", await piecesPicture(page, TWO_MOVES, { seed: 99 }));
    await expect(reading(page)).toContainText("Is this the picture?");
    await expect(reading(page)).not.toContainText("had before");
  });

  test("remembered pictures are listed, removed with Undo, and carried by a backup", async ({ page }) => {
    await confirm(page);
    await button(page, "Remembered pictures: 1").click();
    await expect(page.locator(".memories img")).toHaveJSProperty("naturalWidth", 159);
    await page.getByLabel("Remove the picture").press("Enter");
    await expectRemembered(page, 0);
    await page.keyboard.press("Enter");
    await expectRemembered(page, 1);

    await open(page, "#/stats");
    const downloaded = page.waitForEvent("download");
    await button(page, "Export everything").click();
    const backup = readFileSync(await (await downloaded).path());
    await clearPictures(page);
    await chooseFile(page, backup);
    await expect(page.getByText("Remembered pictures imported: 1.")).toBeVisible();
    await open(page, "#/solve");
    await choosePicture(page, await piecesPicture(page, ANOTHER_TIME));
    await expectSolution(page, "1 2");

    await button(page, "Remembered pictures: 1").click();
    await page.getByLabel("Remove the picture").click();
    await expectRemembered(page, 0);
    await open(page, "#/stats");
    await chooseFile(page, backup);
    await open(page, "#/solve");
    await choosePicture(page, await piecesPicture(page, ANOTHER_TIME));
    await expect(reading(page)).toContainText("Is this the picture?");
    await expectRemembered(page, 0);
  });

  test("alike pieces side by side against the frame are one kind", async ({ page }) => {
    await choosePicture(page, await piecesPicture(page, "1 2 3/4 5 6/7 0 8", { hasPlainSky: true }));
    await correctTo(page, [1, 0, 2, 3, 4, 5, 6, 8, 7]);
    await page.getByTestId("solve").click();
    await expectStatus(page, "optimal");
    await expect(page.getByTestId("result")).toContainText(/1 move\s*proved optimal.*look alike end in each other’s places/s);
  });

  test("alike pieces end wherever is shortest, and the goal and the link say where", async ({ page }) => {
    // Were the two pieces of sky different, this could not be solved.
    await choosePicture(page, await piecesPicture(page, "5 1 3/4 2 6/7 0 8", { hasPlainSky: true }));
    await correctTo(page, [4, 1, 2, 3, 0, 5, 6, 8, 7]);
    await page.getByTestId("solve").click();
    await expectStatus(page, "optimal");
    const result = page.getByTestId("result");
    await expect(result).toContainText(/moves\s*proved optimal.*look alike end in each other’s places/s);
    await expect(result).toHaveAttribute("data-goal", after(await boardOf(page), await solutionOf(page)));
    await button(page, "Share").click();
    expect(await copiedBy(page, "Copy link")).toContain("goal=2,1,3/4,5,6/7,8,0");
    await page.keyboard.press("Escape");
    await button(page, "They are not alike").click();
    await expectStatus(page, "unsolvable");
  });
});

for (const [width, height] of [[360, 640], [844, 390]]) {
  test.describe(`${width}×${height}`, () => {
    test.use({ ...PHONE, viewport: { width, height } });

    test("the picture is large, and Yes is in view and stays put", async ({ page }) => {
      await open(page, "#/solve");
      await choosePicture(page, await piecesPicture(page, TWO_MOVES));
      for (const id of ["board", "solve"]) await expect(page.getByTestId(id)).toBeInViewport({ ratio: 0.99 });
      expect((await page.getByTestId("board").boundingBox()).width).toBeGreaterThan(290);
      const yes = await page.getByTestId("solve").boundingBox();
      await swapCells(page, 0, 1, 1);
      await expect(button(page, "Release it")).toBeVisible();
      expect(await page.getByTestId("solve").boundingBox()).toEqual(yes);
    });

    test("a refusal shows over the steps, and the picture can be checked again after a reload", async ({ page }) => {
      await open(page, "#/solve");
      await confirm(page);
      await expectStatus(page, "optimal");
      await handOver(page, "paste", await blankPicture(page));
      await expect(reading(page).getByText("No board was found")).toBeInViewport();
      await expect.poll(() => storedPictures(page, "pieces.")).toHaveLength(2);
      await button(page, "Close the picture").click();
      await page.goBack();
      if (height > width) await expect(page.getByTestId("solve")).toBeInViewport({ ratio: 0.99 });
      await reload(page);
      await button(page, "Check it again").click();
      await expectHomes(page, HOMES);
    });
  });
}

offlineTest("pieces are put together and known again offline", async ({ page, server }) => {
  await open(page, "#/solve");
  await untilKeptOffline(page);
  await untilCached(page);
  server.serve = unreachable;
  await confirm(page);
  await choosePicture(page, await piecesPicture(page, ANOTHER_TIME));
  await expectSolution(page, "1 2");
});
