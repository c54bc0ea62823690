// A board from a picture. How often it is read rightly is for the benchmark.
import { HARDEST_3X3, NINE_MOVES } from "../support/boards.js";
import { unreachable } from "../support/host.js";
import { test as offlineTest, untilCached } from "../support/offline.js";
import { button, expectBoard, open, reload, untilKeptOffline } from "../support/page.js";
import {
  TILES_AREA, blankPicture, choosePicture, expectReading, finishedPicture, handOver, numberedPicture, piecesPicture, sidewaysPhoto, swapCells,
} from "../support/pictures.js";
import { expectStatus, solutionOf } from "../support/solving.js";
import { expect, test } from "../support/test.js";

const reading = (page) => page.getByTestId("reading");
const expectRead = (page, board) => expect(reading(page)).toHaveAttribute("data-tiles", board);
const pictureWorkers = (page) => page.workers().filter((worker) => worker.url().includes("picture_loader")).length;

const storedPictures = (page) => page.evaluate(async () => {
  const outcome = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  if ((await indexedDB.databases()).length === 0) return 0;
  const database = await outcome(indexedDB.open("fifteen"));
  return outcome(database.transaction("pictures").objectStore("pictures").count()).finally(() => database.close());
});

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

  test("numbers are read, corrected by two taps, and solved; the worker lives only meanwhile", async ({ page }) => {
    const misplaced = NINE_MOVES.replace("5 1", "1 5");
    const picture = await numberedPicture(page, misplaced);
    expect(pictureWorkers(page)).toBe(0);
    await choosePicture(page, picture);
    await expect(page.getByAltText("straightened")).toHaveJSProperty("naturalWidth", 840);
    await expect(reading(page)).toHaveAttribute("data-doubtful", String(await page.locator(".doubts div").count()));
    await expectStatus(page, "idle");
    expect(pictureWorkers(page)).toBe(1);
    await swapCells(page, 0, 1);
    await expectBoard(page, NINE_MOVES);
    await page.getByTestId("solve").click();
    await expectStatus(page, "optimal");
    expect(await solutionOf(page)).toHaveLength(9);
    await expectRead(page, misplaced);
    await expect.poll(() => pictureWorkers(page)).toBe(0);
  });

  test("a picture may be pasted, dropped or opened as a file, and is turned upright", async ({ page }) => {
    const picture = await numberedPicture(page, HARDEST_3X3);
    await handOver(page, "paste", picture, "cells of a spreadsheet");
    await expect(reading(page)).toHaveCount(0);
    await handOver(page, "paste", picture);
    await expectRead(page, HARDEST_3X3);
    await handOver(page, "drop", await sidewaysPhoto(page, NINE_MOVES));
    await expectRead(page, NINE_MOVES);
    await page.getByLabel("Open file").setInputFiles(picture);
    await expectRead(page, HARDEST_3X3);
  });

  test("each kind of bad picture is named, and the draft stays", async ({ page }) => {
    await page.getByTestId("paste").fill(HARDEST_3X3);
    const picture = await numberedPicture(page, NINE_MOVES);
    const huge = Buffer.from(picture.buffer);
    [16, 20].forEach((offset) => huge.writeUInt32BE(11_000, offset));
    const heic = Buffer.from("\0\0\0\x18ftypheic\0\0\0\0mif1heic".padEnd(200, "\0"), "latin1");
    for (const [file, message] of [
      [await blankPicture(page), "No board was found"],
      [{ name: "photo.heic", mimeType: "image/heic", buffer: heic }, "cannot decode that picture’s format, HEIC"],
      [{ ...picture, buffer: picture.buffer.subarray(0, 200) }, "damaged"],
      [{ ...picture, buffer: huge }, "over 120 megapixels"],
      [{ ...picture, buffer: Buffer.alloc(0) }, "damaged"],
    ]) {
      await choosePicture(page, file, "failed");
      await expect(reading(page)).toContainText(message);
    }
    await page.getByTestId("picture-file").evaluate((input) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(41 << 20)], "large.jpg", { type: "image/jpeg" }));
      input.files = transfer.files;
      input.dispatchEvent(new Event("change", { bubbles: true }));
    });
    await expect(reading(page)).toContainText("over 40 MB");
    await expectBoard(page, HARDEST_3X3);
    await expect(page.getByTestId("paste")).toHaveValue(HARDEST_3X3);
  });

  test("a worker that cannot load, or that dies, says so and can be tried again", async ({ page, context }) => {
    await context.route("**/picture_bg.wasm", (route) => route.abort(), { times: 1 });
    await choosePicture(page, await numberedPicture(page, HARDEST_3X3), "failed");
    await expect(reading(page)).toContainText("could not be loaded");
    await button(page, "Retry").click();
    await expectRead(page, HARDEST_3X3);
    const worker = page.workers().findLast((each) => each.url().includes("picture_loader"));
    await worker.evaluate("wasm_bindgen.answer = () => Promise.reject(new RangeError('out of memory')); null");
    await button(page, "Pieces").click();
    await expect(reading(page)).toContainText("stopped before it had finished");
    await button(page, "Retry").click();
    await expectReading(page, "read");
  });

  test("the corners follow a drag and the keys, and the size can be chosen", async ({ page }) => {
    await choosePicture(page, await numberedPicture(page, NINE_MOVES));
    await button(page, "Corners and size").click();
    const corner = page.getByRole("slider", { name: "Top left corner" });
    const frame = await page.locator(".outline-editor img").boundingBox();
    const dragTo = async (across, down) => {
      await corner.hover();
      await page.mouse.down();
      await page.mouse.move(frame.x + across * frame.width, frame.y + down * frame.height, { steps: 2 });
      await page.mouse.up();
    };
    await dragTo(0.7, 0.8);
    await expect(reading(page)).toContainText("without crossing");
    await dragTo(TILES_AREA.left, TILES_AREA.top);
    await expectRead(page, NINE_MOVES);
    const across = Number(await corner.getAttribute("aria-valuenow"));
    await corner.press("Shift+ArrowLeft");
    await corner.press("ArrowRight");
    await expect(corner).toHaveAttribute("aria-valuenow", String(across - 4));
    await reading(page).getByLabel("Height").selectOption("2");
    await expect(reading(page)).toHaveAttribute("data-tiles", /^(\d ){3}\d\/(\d ){3}\d$/);
    await button(page, "Close the picture").click();
    await expectBoard(page, Array(4).fill("0 0 0 0").join("/"));
  });

  test("pieces arranged by hand are solved, shown in the steps, and kept for their own board alone", async ({ page, context }) => {
    await choosePicture(page, await piecesPicture(page, "1 2 3/4 6 9/7 8 0"));
    await button(page, "Pieces").click();
    await expect(page.getByTestId("finished-file")).toBeAttached();
    await expectReading(page, "read");
    const firstToSlide = await colourOf(page.getByTestId("tile-6").locator("span"));
    await page.getByTestId("solve").click();
    await expect(reading(page)).toContainText("First show how it should look");
    await swapCells(page, 8, 5);
    await expect.poll(() => storedPictures(page)).toBe(1);
    await reload(page);
    await expectReading(page, "read");
    await swapCells(page, 5, 4);
    await page.getByTestId("solve").click();
    await expectStatus(page, "optimal");
    expect(await solutionOf(page)).toEqual([9, 6]);
    await expect(page.getByTestId("result")).toHaveAttribute("data-goal", "1 2 3/4 0 6/7 8 9");

    await expect.poll(() => storedPictures(page)).toBe(2);
    const other = await context.newPage();
    await open(other, "#/solve?board=1,2,3/4,6,9/7,8,0");
    await expect(other.locator(".pieces, .piece")).toHaveCount(0);
    await reload(page);
    for (const piece of ["[data-testid=tile-9] span", ".instruction .piece", ".steps .piece", ".goal-badge .piece:last-child"]) {
      await expect(page.locator(piece).first()).toHaveCSS("background-image", /blob:/);
      expect(await colourOf(page.locator(piece).first()), piece).toEqual(firstToSlide);
    }
    await page.evaluate(() => new Promise((deleted) => (indexedDB.deleteDatabase("fifteen").onsuccess = () => deleted())));
    await reload(page);
    await expect(page.getByTestId("result")).toContainText("no longer stored");
    await expect(page.locator(".pieces, .piece")).toHaveCount(0);
  });

  test("alike pieces make an arrangement by hand solvable", async ({ page }) => {
    await choosePicture(page, await piecesPicture(page, "1 2 3/4 5 6/7 8 0", { hasPlainSky: true }));
    await swapCells(page, 0, 1, 7, 8);
    await page.getByTestId("solve").click();
    await expectStatus(page, "optimal");
    await expect(page.getByTestId("result")).toContainText(/1 move.*look alike end in each other’s places/s);
  });

  test("pieces are matched to a finished picture, and alike ones make it solvable", async ({ page }) => {
    // Were the two pieces of sky different, this could not be solved.
    await choosePicture(page, await piecesPicture(page, "2 1 3/4 6 9/7 8 0", { hasPlainSky: true }));
    await button(page, "Pieces").click();
    await page.getByTestId("finished-file").setInputFiles(await blankPicture(page));
    await expect(reading(page)).toContainText("do not match");
    await expect(reading(page)).not.toHaveAttribute("data-homes");
    await handOver(page, "paste", await finishedPicture(page, { hasPlainSky: true }));
    await expect(reading(page)).toHaveAttribute("data-homes", /^(0 1|1 0) 2 3 5 8 6 7 4$/);
    if ((await reading(page).getAttribute("data-homes")).startsWith("0")) await swapCells(page, 0, 1);
    await page.getByTestId("solve").click();
    await expectStatus(page, "optimal");
    await expect(page.getByTestId("result")).toContainText(/2 moves\s*proved optimal.*look alike end in each other’s places/s);
  });
});

offlineTest("the first picture is read offline", async ({ page, server }) => {
  await open(page, "#/solve");
  await untilKeptOffline(page);
  await untilCached(page);
  server.serve = unreachable;
  await choosePicture(page, await numberedPicture(page, NINE_MOVES));
  await expectRead(page, NINE_MOVES);
});
