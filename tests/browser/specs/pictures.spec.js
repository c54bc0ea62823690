// A board from a picture. How often it is read rightly is for the benchmark.
import { HARDEST_3X3, NINE_MOVES } from "../support/boards.js";
import { unreachable } from "../support/host.js";
import { test as offlineTest, untilCached } from "../support/offline.js";
import { button, expectBoard, open, untilKeptOffline } from "../support/page.js";
import {
  TILES_AREA, blankPicture, choosePicture, expectReading, handOver, jpegWithFillBytes, numberedPicture, sidewaysPhoto, swapCells, topDownBitmap,
} from "../support/pictures.js";
import { expectStatus, solutionOf } from "../support/solving.js";
import { PHONE, expect, test } from "../support/test.js";

const reading = (page) => page.getByTestId("reading");
const expectRead = (page, board) => expect(reading(page)).toHaveAttribute("data-tiles", board);
const pictureWorkers = (page) => page.workers().filter((worker) => worker.url().includes("picture_loader")).length;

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
    await button(page, "Read as pieces").click();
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

  test("a JPEG with fill bytes and a bitmap that is stored from the top down are read", async ({ page }) => {
    await choosePicture(page, await jpegWithFillBytes(page, NINE_MOVES));
    await expectRead(page, NINE_MOVES);
    await choosePicture(page, await topDownBitmap(page, HARDEST_3X3));
    await expectRead(page, HARDEST_3X3);
  });

  test("with a mouse there is no camera", async ({ page }) => {
    await expect(page.locator("input[capture]")).toBeHidden();
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("one button opens the camera, and another the gallery", async ({ page }) => {
    await open(page, "#/solve");
    const picture = await numberedPicture(page, NINE_MOVES);
    for (const [name, capture] of [["Picture of a board", null], ["Photo of a board", "environment"]]) {
      const opened = page.waitForEvent("filechooser");
      await page.getByLabel(name).tap();
      const chooser = await opened;
      expect(await chooser.element().getAttribute("capture")).toBe(capture);
      await chooser.setFiles(picture);
      await expectRead(page, NINE_MOVES);
      await button(page, "Close the picture").tap();
    }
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
