// Themes, colours, pictures and sound.
import { picturesIn } from "../support/backups.js";
import { levelsWon, storeResults } from "../support/history.js";
import { button, open, reload } from "../support/page.js";
import { click, deal, dragFinger, dragMouse, openWays, press, winNineMoves } from "../support/playing.js";
import { PHONE, expect, test } from "../support/test.js";

const face = (page, tile) => page.getByTestId(`tile-${tile}`).locator("span");
const pickPhoto = (page, buffer) => page.getByLabel("Choose a photo").setInputFiles({ name: "photo.png", mimeType: "image/png", buffer });

async function choosePhoto(page, buffer) {
  await pickPhoto(page, buffer);
  await button(page, "Use this photo").click();
}

/** A wide picture: green in its middle square, red to the left and blue to the right. */
async function widePhoto(page) {
  const address = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 300, height: 100 });
    const pen = canvas.getContext("2d");
    for (const [nth, colour] of ["#f00", "#0f0", "#00f"].entries()) Object.assign(pen, { fillStyle: colour }).fillRect(nth * 100, 0, 100, 100);
    return canvas.toDataURL();
  });
  return Buffer.from(address.split(",")[1], "base64");
}

/** The pixels of the picture on the tiles, drawn as a square with this side. */
function pixelsOfPicture(page, side) {
  return face(page, 1).evaluate(async (face, side) => {
    const image = Object.assign(new Image(), { src: getComputedStyle(face).backgroundImage.slice(5, -2) });
    await image.decode();
    const pen = new OffscreenCanvas(side, side).getContext("2d");
    pen.drawImage(image, 0, 0, side, side);
    return [...pen.getImageData(0, 0, side, side).data];
  }, side);
}

test("a chosen theme is there before the app starts, and System follows the system", async ({ page }) => {
  const DARK = "rgb(27, 22, 19)";
  await open(page, "#/play");
  await button(page, "Settings").click();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("body")).toHaveCSS("background-color", DARK);
  await button(page, "Light").click();
  await expect(page.locator("body")).not.toHaveCSS("background-color", DARK);
  await page.emulateMedia({ colorScheme: "light" });
  await button(page, "Dark").click();
  await page.route("**/app_bg.wasm", (route) => route.abort());
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", DARK);
});

test("fringe colours go by the layer of a tile's home, and the click is off until chosen", async ({ page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.hasClicked = true;
      start.call(this, when);
    };
  });
  await deal(page);
  await click(page, 13);
  expect(await page.evaluate(() => window.hasClicked)).toBeUndefined();
  await button(page, "Settings").click();
  await button(page, "Fringe").click();
  await page.getByLabel("Click sound").check();
  await page.keyboard.press("Escape");
  await click(page, 13);
  await expect.poll(() => page.evaluate(() => window.hasClicked)).toBe(true);
  const [two, thirteen, six] = await Promise.all([2, 13, 6].map((tile) => face(page, tile).evaluate((it) => getComputedStyle(it).backgroundImage)));
  expect([two === thirteen, two === six]).toEqual([true, false]);
});

test("no two pieces of a picture are alike, up to 5×5", async ({ page }) => {
  const SIDE = 60;
  await open(page, "#/stats");
  await storeResults(page, levelsWon(60));
  await open(page, "#/play");
  await openWays(page, "Pictures");
  for (const name of ["Lighthouse", "Balloons", "Pond", "Garden", "Town", "Reef", "Railway", "Aurora", "Planets"]) {
    await button(page, name).click();
    const pixels = await pixelsOfPicture(page, SIDE);
    for (const across of [2, 3, 4, 5]) {
      const pieces = Array.from({ length: across * across }, () => []);
      const part = (offset) => Math.floor((offset * across) / SIDE);
      for (let at = 0; at < SIDE * SIDE; at++) pieces[part(Math.floor(at / SIDE)) * across + part(at % SIDE)].push(...pixels.slice(4 * at, 4 * at + 3));
      const difference = (a, b) => a.reduce((sum, value, at) => sum + Math.abs(value - b[at]), 0) / a.length;
      const least = Math.min(...pieces.flatMap((piece, nth) => pieces.slice(0, nth).map((other) => difference(piece, other))));
      expect(least, `${name}, ${across} across: the mean difference, of 255`).toBeGreaterThan(15);
    }
  }
});

test("a photo is cropped and kept, can be peeked at, and is completed at the win", async ({ page }) => {
  await deal(page);
  await openWays(page, "Pictures");
  await choosePhoto(page, await widePhoto(page));
  await expect(button(page, "My photo")).toHaveAttribute("aria-pressed", "true");
  await reload(page);
  await expect(face(page, 1)).toHaveCSS("background-image", /blob:/);
  const reds = (await pixelsOfPicture(page, 8)).filter((_, at) => at % 4 === 0);
  expect(Math.max(...reds)).toBeLessThan(40);

  await button(page, "Hold to peek").focus();
  await page.keyboard.down("Space");
  await expect(page.locator(".whole")).toBeVisible();
  await page.keyboard.up("Space");
  await expect(page.locator(".whole")).toHaveCount(0);
  await winNineMoves(page);
  await expect(page.locator(".tile.last span")).toHaveCSS("background-image", /blob:/);
});

test("a photo that cannot be read or stored says so, and the tiles stay as they were", async ({ page }) => {
  await open(page, "#/play");
  await openWays(page, "Pictures");
  await button(page, "Pond").click();
  await pickPhoto(page, Buffer.from("no picture"));
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("could not read that file");
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await choosePhoto(page, await widePhoto(page));
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("could not be stored");
  await expect(button(page, "Pond")).toHaveAttribute("aria-pressed", "true");
});

test("removing the photo can be undone", async ({ page }) => {
  await open(page, "#/play");
  await openWays(page, "Pictures");
  await choosePhoto(page, await widePhoto(page));
  await button(page, "Remove my photo").click();
  await expect(button(page, "Numbers")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(() => picturesIn(page)).toEqual({});
  await expect(button(page.getByRole("dialog"), "Undo")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(button(page, "My photo")).toHaveAttribute("aria-pressed", "true");
  await reload(page);
  await expect(face(page, 1)).toHaveCSS("background-image", /blob:/);
});

test("pieces show their numbers if asked to, if a hint names them, or if they look alike", async ({ page }) => {
  const numbered = () => page.locator(".tile span").evaluateAll((faces) => faces.filter((it) => getComputedStyle(it).fontSize !== "0px").map((it) => Number(it.textContent)));
  await deal(page);
  await openWays(page, "Pictures");
  const plainSky = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 400, height: 400 });
    const pen = canvas.getContext("2d");
    for (let cell = 0; cell < 16; cell++) Object.assign(pen, { fillStyle: `hsl(${Math.max(cell, 2) * 22} 90% 50%)` }).fillRect((cell % 4) * 100, (cell >> 2) * 100, 100, 100);
    return canvas.toDataURL().split(",")[1];
  });
  await choosePhoto(page, Buffer.from(plainSky, "base64"));
  await expect.poll(numbered).toEqual([1, 2, 3]);
  await button(page, "Pond").click();
  await expect.poll(numbered).toEqual([]);
  await page.getByLabel("Numbers in the corners").check();
  await expect.poll(numbered).toHaveLength(15);
  await page.getByLabel("Numbers in the corners").uncheck();
  await press(page, "Escape", "h");
  await expect.poll(numbered).toEqual([1]);
});

test.describe("before a photo is cropped", () => {
  test.use(PHONE);
  const [RED, GREEN, BLUE] = [0, 1, 2];
  const colourAt = (pixels, x) => pixels.slice(4 * x, 4 * x + 3).findIndex((value) => value > 200);
  const pinch = async (page, [x, y]) => {
    const devtools = await page.context().newCDPSession(page);
    for (const reach of [20, 40, 60, 80]) {
      const touchPoints = [{ x: x - reach, y, id: 0 }, { x: x + reach, y, id: 1 }];
      await devtools.send("Input.dispatchTouchEvent", { type: reach === 20 ? "touchStart" : "touchMove", touchPoints });
    }
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };

  for (const [means, move, ends] of [
    ["a mouse", (page, [x, y], side) => dragMouse(page, [x, y], [x + side / 2, y]), [RED, GREEN]],
    ["a finger", (page, [x, y], side) => dragFinger(page, [x + side / 4, y], [x - side / 4, y]), [GREEN, BLUE]],
    ["the keys", (page) => page.locator(".crop canvas").focus().then(() => press(page, ...Array(25).fill("ArrowLeft"))), [BLUE, BLUE]],
  ]) {
    test(`${means} can move it`, async ({ page }) => {
      await open(page, "#/play");
      await openWays(page, "Pictures");
      await pickPhoto(page, await widePhoto(page));
      const { x, y, width } = await page.locator(".crop canvas").boundingBox();
      await move(page, [x + width / 2, y + width / 2], width);
      await button(page, "Use this photo").click();
      await expect(button(page, "My photo")).toHaveAttribute("aria-pressed", "true");
      const pixels = await pixelsOfPicture(page, 8);
      expect([0, 7].map((x) => colourAt(pixels, x))).toEqual(ends);
    });
  }

  test("a pinch, the wheel and the keys zoom it, and Escape keeps the tiles as they were", async ({ page }) => {
    await open(page, "#/play");
    await openWays(page, "Pictures");
    await pickPhoto(page, await widePhoto(page));
    const { x, y, width } = await page.locator(".crop canvas").boundingBox();
    const zoom = page.getByLabel("Zoom");
    await pinch(page, [x + width / 2, y + width / 2]);
    await expect(zoom).toHaveValue("400");
    await page.locator(".crop canvas").press("+");
    await expect(zoom).toHaveValue("440");
    await page.locator(".crop canvas").dispatchEvent("wheel", { deltaY: 100 });
    await expect(zoom).toHaveValue("400");
    await press(page, "Escape");
    await expect(button(page, "Numbers")).toHaveAttribute("aria-pressed", "true");
  });
});

for (const [device, options, shown] of [["a phone", PHONE, "Vibration"], ["a desktop", {}, "Letter keys in the game"]]) {
  test.describe(() => {
    test.use(options);

    test(`${device} is offered only the settings that it can use`, async ({ page }) => {
      await open(page, "#/play");
      await button(page, "Settings").click();
      await expect(page.locator(".settings .switch")).toHaveText(["Click sound", shown, "Speed"]);
    });
  });
}
