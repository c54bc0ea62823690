// Boards read from pictures by the real page: how many are right, and what a large photo costs.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { NINE_MOVES } from "../support/boards.js";
import { largePhoto } from "../support/pictures.js";
import { megabytes, ms, percentile, print } from "./figures.js";

const INDEX = "index.tsv";
const GENERATED = "target/generated";

export const holdsPictures = (folder) => existsSync(join(folder, INDEX));

/** The generated pictures' folder, in a list that is empty where they cannot be made. */
function generated() {
  if (!holdsPictures(GENERATED)) spawnSync("scripts/pictures", ["generate", GENERATED], { stdio: ["ignore", process.stderr, process.stderr] });
  if (holdsPictures(GENERATED)) return [GENERATED];
  print("generated", "not measured, since scripts/pictures failed");
  return [];
}

/** Each has a `file`, a `kind` and a `board`, and a picture puzzle may have its `finished` picture and its `identical` pieces. */
function picturesIn(folder) {
  const lines = new TextDecoder().decode(readFileSync(join(folder, INDEX))).split(/[\r\n]+/);
  const cellsOf = (line) => line.split("\t").map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"));
  const [names = [], ...rows] = lines.filter((line) => line.trim() && !line.startsWith("#")).map(cellsOf);
  const header = names.map((name) => name.toLowerCase());
  const missing = ["file", "kind", "board"].filter((name) => !header.includes(name));
  if (missing.length) throw new Error(`The header of ${join(folder, INDEX)} lacks ${missing.join(", ")}; columns are split by tabs`);
  return rows.map((row) => Object.fromEntries(header.map((name, nth) => [name, row[nth]])));
}

/** Times from the choice of a file until the page shows the outcome, with the longest that it was held up. */
async function give(page, field, path) {
  const timing = await page.evaluateHandle(() => {
    const reading = () => ({ ...document.querySelector("[data-testid=reading]")?.dataset });
    const untilRead = async () => {
      const began = performance.now();
      let [last, longest] = [began, 0];
      do {
        await new Promise((later) => setTimeout(later, 5));
        longest = Math.max(longest, performance.now() - last);
        last = performance.now();
      } while (reading().status === "working");
      return { ...reading(), ms: last - began, longest };
    };
    return { outcome: new Promise((read) => addEventListener("change", () => read(untilRead()), { capture: true, once: true })) };
  });
  await page.getByTestId(field).setInputFiles(path);
  return timing.evaluate(({ outcome }) => outcome);
}

/** Whether a board is the picture's, but for exchanges of identical pieces. */
function isBoardOf({ board, identical = "" }, tiles) {
  const groups = identical.split("/").map((group) => group.split(" "));
  const looks = (text) => text.replace(/\d+/g, (tile) => groups.find((group) => group.includes(tile))?.[0] ?? tile);
  return looks(tiles) === looks(board);
}

/** With no correction. Pieces that are taken for numbers are wrong, and so are numbers that are taken for pieces. */
function verdictOn(picture, reading) {
  const isRead = reading.status === "read";
  const isPuzzle = Boolean(picture.finished) || picture.kind.startsWith("pieces");
  const isRight = isRead && isBoardOf(picture, reading.tiles) && (reading.homes !== undefined) === isPuzzle;
  const wrong = reading.doubtful === "0" ? "wrong with no cell marked" : "wrong with cells marked";
  return { file: picture.file, ms: reading.ms, verdict: isRight ? "right" : isRead ? wrong : "not read", isMarked: reading.doubtful > 0 };
}

async function alone(page, folder, picture) {
  return verdictOn(picture, await give(page, "picture-file", join(folder, picture.file)));
}

/** The time is that of the match. The page remembers the picture if nothing is in doubt. */
async function withFinished(page, folder, picture) {
  const first = await give(page, "picture-file", join(folder, picture.file));
  const takesFinished = (await page.getByTestId("finished-file").count()) > 0;
  return verdictOn(picture, takesFinished ? await give(page, "finished-file", join(folder, picture.finished)) : first);
}

/** A remembered picture is solved at once, and that search would slow the next reading. */
async function remembered(page, folder, picture) {
  const result = await alone(page, folder, picture);
  await page.waitForTimeout(100);
  await page.getByTestId("stop").evaluateAll((buttons) => buttons.forEach((button) => button.click()));
  return result;
}

async function inTurn(pictures, judge) {
  const results = [];
  for (const picture of pictures) results.push(await judge(picture));
  return results;
}

function sumUp(name, results) {
  const those = (verdict) => results.filter((result) => result.verdict === verdict);
  const right = those("right");
  const times = results.map((result) => result.ms);
  print(name, `${right.length} of ${results.length} right (${((100 * right.length) / results.length).toFixed(1)}%)`, `median ${ms(percentile(times, 0.5))}`, `worst ${ms(Math.max(...times))}`);
  print("  right with cells marked", right.filter((result) => result.isMarked).length);
  for (const verdict of ["wrong with no cell marked", "wrong with cells marked", "not read"]) {
    print(`  ${verdict}`, those(verdict).length, ...those(verdict).slice(0, 8).map((result) => result.file));
  }
}

/** In bytes, for each of the browser's processes that run pages and their workers. Only Linux tells. */
async function residentMemory(page) {
  const devtools = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  await devtools.detach();
  const files = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => `/proc/${id}/status`);
  return new Map(files.filter(existsSync).map((file) => {
    const status = readFileSync(file, "utf8");
    const [now, peak] = ["VmRSS", "VmHWM"].map((name) => 1024 * status.match(`${name}:\\s+(\\d+)`)?.[1]);
    return [file, { now, peak }];
  }));
}

/** The time includes loading the worker. The memory includes the browser's own decoder, which wasm's size would leave out. */
async function readLargePhoto(page, path) {
  // The solver builds its tables when its page opens.
  await page.waitForTimeout(1500);
  const before = await residentMemory(page);
  const reading = await give(page, "picture-file", path);
  if (reading.tiles !== NINE_MOVES) throw new Error(`The large photo was read as ${reading.tiles}`);
  const rises = [...(await residentMemory(page))].map(([file, { peak }]) => peak - before.get(file)?.now);
  return { ...reading, bytes: Math.max(0, ...rises.filter(Number.isFinite)) };
}

async function timeLargePhoto({ full, onColdPage }) {
  const scratch = mkdtempSync(join(tmpdir(), "fifteen-"));
  try {
    const path = join(scratch, "photo.jpg");
    const { buffer } = await onColdPage("#/solve", (page) => largePhoto(page, NINE_MOVES));
    writeFileSync(path, buffer);
    const runs = [];
    while (runs.length < (full ? 9 : 3)) runs.push(await onColdPage("#/solve", (page) => readLargePhoto(page, path)));
    const [times, stalls, bytes] = ["ms", "longest", "bytes"].map((name) => runs.map((run) => run[name]));
    print(`12 megapixels, ${megabytes(buffer.length)} of JPEG`, `median ${ms(percentile(times, 0.5))}`, `worst ${ms(Math.max(...times))}`, `held up ${ms(Math.max(...stalls))} at most`);
    print("  memory, above the idle page", Math.max(...bytes) ? megabytes(Math.max(...bytes)) : "not measured on this system");
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

export async function pictures(bench) {
  for (const folder of [...bench.folders, ...generated()]) {
    const all = picturesIn(folder);
    for (const kind of new Set(all.map((picture) => picture.kind))) {
      const name = `${basename(folder)}, ${kind}`;
      const chosen = bench.sample(all.filter((it) => it.kind === kind), 50);
      sumUp(name, await bench.onColdPage("#/solve", (page) => inTurn(chosen, (it) => alone(page, folder, it))));
      const matchable = chosen.filter((picture) => picture.finished);
      if (!matchable.length) continue;
      await bench.onColdPage("#/solve", async (page) => {
        sumUp(`${name}, with the finished picture`, await inTurn(matchable, (it) => withFinished(page, folder, it)));
        sumUp(`${name}, the same again, remembered`, await inTurn(matchable, (it) => remembered(page, folder, it)));
      });
    }
  }
  await timeLargePhoto(bench);
}
