// Pictures of boards, drawn by the browser, and what a user does with them.
import { expect } from "./test.js";

/** Where the tiles are in each picture, as fractions of its width and height. */
export const TILES_AREA = { left: 0.125, top: 0.25, right: 0.875, bottom: 0.85 };

/** Runs in the page. Without a board it draws the scene alone, which is the finished picture. */
async function draw({ board, hasPieces, hasPlainSky, isSideways, type, area, seed }) {
  const sceneSide = 600;
  const scene = new OffscreenCanvas(sceneSide, sceneSide).getContext("2d");
  const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  for (let nth = 0; nth < 260; nth++) {
    scene.fillStyle = `hsl(${360 * random()} 60% ${35 + 40 * random()}%)`;
    scene.beginPath();
    scene.arc(sceneSide * random(), sceneSide * random(), 400 / (1 + nth / 20), 0, 7);
    scene.fill();
  }
  scene.fillStyle = "#8ec5f0";
  if (hasPlainSky) scene.fillRect(0, 0, 420, 215);

  const [width, height] = [640, 800];
  const pen = new OffscreenCanvas(...(isSideways ? [height, width] : [width, height])).getContext("2d");
  if (isSideways) pen.setTransform(0, -1, 1, 0, 0, width);
  pen.fillStyle = "#eef0f4";
  pen.fillRect(0, 0, width, height);
  const rows = board ? board.split("/").map((row) => row.split(" ").map(Number)) : [];
  const [left, top, side] = [area.left * width, area.top * height, (area.right - area.left) * width];
  pen.fillStyle = "#22262e";
  if (board) pen.fillRect(left - 6, top - 6, side + 12, side + 12);
  for (const [row, tiles] of rows.entries()) {
    for (const [column, tile] of tiles.entries()) {
      if (tile === 0) continue;
      const [cell, piece] = [side / tiles.length, sceneSide / tiles.length];
      const [x, y] = [left + column * cell, top + row * cell];
      if (hasPieces) {
        const home = [(tile - 1) % tiles.length, Math.floor((tile - 1) / tiles.length)];
        pen.drawImage(scene.canvas, home[0] * piece, home[1] * piece, piece, piece, x + 2, y + 2, cell - 4, cell - 4);
      } else {
        pen.fillStyle = "#f2c14e";
        pen.fillRect(x + 4, y + 4, cell - 8, cell - 8);
        Object.assign(pen, { fillStyle: "#22262e", font: `bold ${cell / 2}px sans-serif`, textAlign: "center", textBaseline: "middle" });
        pen.fillText(tile, x + cell / 2, y + cell / 2);
      }
    }
  }
  const blob = await (board === undefined ? scene : pen).canvas.convertToBlob({ type });
  return new Promise((read) => Object.assign(new FileReader(), { onload: ({ target }) => read(target.result) }).readAsDataURL(blob));
}

/** Runs in the page. Lays a picture askew on a table, in 4032×3024 pixels with a camera's grain. */
async function photograph([base64, seed]) {
  const picture = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
  const canvas = Object.assign(document.createElement("canvas"), { width: 4032, height: 3024 });
  const pen = canvas.getContext("2d");
  pen.fillStyle = "#8a6a48";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.setTransform(3.2, 0.4, -0.3, 3, 1100, 150);
  pen.drawImage(picture, 0, 0);
  const pixels = pen.getImageData(0, 0, canvas.width, canvas.height);
  for (let at = 0; at < pixels.data.length; at++) {
    seed = (seed * 48271) % 2147483647;
    if (at % 4 < 3) pixels.data[at] += (seed % 25) - 12;
  }
  pen.putImageData(pixels, 0, 0);
  return canvas.toDataURL("image/jpeg", 0.92);
}

const SEED = 15;
const fileOf = (type, address) => ({ name: type.replace("/", "."), mimeType: type, buffer: Buffer.from(address.split(",")[1], "base64") });
const drawn = async (page, { type = "image/png", ...options }) =>
  fileOf(type, await page.evaluate(draw, { seed: SEED, ...options, type, area: TILES_AREA }));

/** Each is a file for `setInputFiles`. Boards are square, and a piece has the number of its home. */
export const numberedPicture = (page, board, options) => drawn(page, { board, ...options });
export const piecesPicture = (page, board, options) => drawn(page, { board, hasPieces: true, ...options });
export const finishedPicture = (page, options) => drawn(page, { ...options });
export const blankPicture = (page) => drawn(page, { board: "" });

export async function largePhoto(page, board) {
  const { buffer } = await numberedPicture(page, board);
  return fileOf("image/jpeg", await page.evaluate(photograph, [buffer.toString("base64"), SEED]));
}

/** As a phone stores a photo: on its side, with a note to turn it. */
export async function sidewaysPhoto(page, board) {
  const photo = await numberedPicture(page, board, { isSideways: true, type: "image/jpeg" });
  const turnClockwise = Buffer.from("ffe100224578696600004d4d002a00000008000101120003000000010006000000000000", "hex");
  return { ...photo, buffer: Buffer.concat([photo.buffer.subarray(0, 2), turnClockwise, photo.buffer.subarray(2)]) };
}

/** With bytes between two of its segments, which the standard allows. */
export async function jpegWithFillBytes(page, board) {
  const photo = await numberedPicture(page, board, { type: "image/jpeg" });
  const secondSegment = 4 + photo.buffer.readUInt16BE(4);
  return { ...photo, buffer: Buffer.concat([photo.buffer.subarray(0, secondSegment), Buffer.alloc(3, 0xff), photo.buffer.subarray(secondSegment)]) };
}

/** With its top row first, and so a negative height. */
export async function topDownBitmap(page, board) {
  const { buffer } = await numberedPicture(page, board);
  const [width, height, base64] = await page.evaluate(async (png) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(png), (byte) => byte.charCodeAt(0))]));
    const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, image.width, image.height);
    return [image.width, image.height, btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""))];
  }, buffer.toString("base64"));
  const pixels = Buffer.from(base64, "base64");
  const [headerBytes, onePlaneOf32Bits] = [54, 1 | (32 << 16)];
  const fields = Int32Array.of(headerBytes + pixels.length, 0, headerBytes, 40, width, -height, onePlaneOf32Bits, 0, 0, 0, 0, 0, 0);
  return { name: "board.bmp", mimeType: "image/bmp", buffer: Buffer.concat([Buffer.from("BM"), Buffer.from(fields.buffer), pixels]) };
}

export const expectReading = (page, status) => expect(page.getByTestId("reading")).toHaveAttribute("data-status", status);

export async function choosePicture(page, file, status = "read") {
  await page.getByTestId("picture-file").setInputFiles(file);
  await expectReading(page, status);
}

/** `way` is "paste" or "drop". A paste may hold text as well. */
export const handOver = (page, way, { name, mimeType, buffer }, text) =>
  page.getByTestId("paste").evaluate((box, [way, name, type, base64, text]) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name, { type }));
    if (text) transfer.setData("text/plain", text);
    const init = { bubbles: true, cancelable: true, clipboardData: transfer, dataTransfer: transfer };
    box.dispatchEvent(way === "paste" ? new ClipboardEvent(way, init) : new DragEvent(way, init));
  }, [way, name, mimeType, buffer.toString("base64"), text]);

export const homesOf = async (page) => (await page.getByTestId("reading").getAttribute("data-homes")).split(" ").map(Number);

/** Puts pieces where they belong, one at a time, until the proposal has these homes. */
export async function correctTo(page, wanted) {
  for (;;) {
    await expectReading(page, "read");
    const homes = await homesOf(page);
    const wrong = homes.findIndex((home, cell) => home !== wanted[cell]);
    if (wrong < 0) return;
    await swapCells(page, homes[wrong], wanted[wrong]);
  }
}

/** Of the pictures in the browser's store, those whose keys begin so. */
export const storedPictures = (page, start) => page.evaluate(async (start) => {
  const outcome = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
  if ((await indexedDB.databases()).length === 0) return [];
  const database = await outcome(indexedDB.open("fifteen"));
  const store = database.transaction("pictures").objectStore("pictures");
  const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(outcome)).finally(() => database.close());
  // An empty value is the mark of a removal.
  return keys.filter((key, nth) => key.startsWith(start) && values[nth].byteLength !== 0);
}, start);

export const expectRemembered = (page, count) => expect.poll(() => storedPictures(page, "remembered.")).toHaveLength(count);

export const clearPictures = (page) => page.evaluate(() => new Promise((deleted) => (indexedDB.deleteDatabase("fifteen").onsuccess = () => deleted())));

export async function swapCells(page, ...cells) {
  for (const cell of cells) await page.getByTestId("board").locator(`button[data-cell="${cell}"]`).click();
}
