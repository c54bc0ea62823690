// Reading text: the longest that any 4 MB holds up the page, and a key in the longest list.
import { shuffled } from "../support/boards.js";
import { count, ms, percentile, print } from "./figures.js";

const LIMIT = 4 * 1024 * 1024 - 1000;
const ROWS = 10_000;

const boards = (side) => Array.from({ length: ROWS }, (_, seed) => shuffled(side, side, 7919 * (seed + 1)));
const filled = (piece) => piece.repeat(Math.floor(LIMIT / new TextEncoder().encode(piece).length));

function texts() {
  const large = boards(10);
  const tiles = (board) => board.split(/[ /]/).map(Number);
  return {
    "10×10, one on each line": large.join("\n"),
    "10×10, in blocks": large.map((board) => board.replaceAll("/", "\n")).join("\n\n"),
    "10×10, CSV with notes": `id,board,notes\n${large.map((board, id) => `${id},"${board}",a few words about board ${id}`).join("\n")}`,
    "10×10, JSON": JSON.stringify(large.map((board, id) => ({ id, tiles: tiles(board) }))),
    "Sales figures": filled("2027-01-15,1042,97.50,widget\n"),
    "Prose": filled("It was the best of times, and the goal was near.\n"),
    "Brackets": filled("["),
    "Too many boards": filled("8 6 7/2 5 4/3 0 1\n"),
  };
}

/** The box is hidden, since laying out 4 MB is the browser's own work. */
const timeReading = (page, text) =>
  page.evaluate(async (text) => {
    const box = document.querySelector("[data-testid=paste]");
    box.hidden = true;
    box.value = text;
    const began = performance.now();
    box.dispatchEvent(new InputEvent("input", { bubbles: true }));
    await Promise.resolve();
    return { ms: performance.now() - began, status: document.querySelector("[data-testid=result]").dataset.status };
  }, text);

/** From each key until the frame after it. */
async function timeKeys(page, rows) {
  const box = page.getByTestId("paste");
  await box.evaluate((box, text) => {
    box.value = text;
    box.dispatchEvent(new InputEvent("input", { bubbles: true }));
    box.focus();
    box.setSelectionRange(0, 0);
    window.keyTimes = [];
    box.addEventListener("keydown", ({ timeStamp }) => requestAnimationFrame(() => setTimeout(() => window.keyTimes.push(performance.now() - timeStamp))));
  }, `\n${rows.join("\n")}`);
  await page.waitForFunction((count) => document.querySelectorAll("[data-testid=list-row]").length === count, rows.length);
  await page.keyboard.type("# a comment on the first line ", { delay: 120 });
  return page.evaluate(() => window.keyTimes);
}

export async function reading({ onColdPage }) {
  for (const [name, text] of Object.entries(texts())) {
    const time = await onColdPage("#/solve", (page) => timeReading(page, text));
    print(name, ms(time.ms), `${(text.length / 1e6).toFixed(1)} MB`, time.status === "invalid" ? "refused" : "read");
  }
  for (const rows of [1000, ROWS]) {
    const times = await onColdPage("#/class?view=mark", (page) => timeKeys(page, boards(4).slice(0, rows)));
    print(`A key in ${count(rows)} 4×4 rows`, `median ${ms(percentile(times, 0.5))}`, `worst ${ms(Math.max(...times))}`);
  }
}
