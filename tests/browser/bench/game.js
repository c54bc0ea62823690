// The review's and the history's parts of the benchmark.
import { after, movable, published, rowsOf, shuffled } from "../support/boards.js";
import { manyResults, storeResults } from "../support/history.js";
import { open, reload } from "../support/page.js";
import { PHONE } from "../support/test.js";
import { mean, ms, print } from "./figures.js";
import { tapsOn5x5, timeTaps } from "./input.js";
import { inTurn } from "./solver.js";

/** Goes to a route, and times how long it takes for something to appear there. */
function timeToShow(page, hash, selector) {
  return page.evaluate(([hash, selector]) => new Promise((shown) => {
    const began = performance.now();
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      shown(performance.now() - began);
    });
    observer.observe(document.body, { attributes: true, childList: true, subtree: true });
    location.hash = hash;
  }), [hash, selector]);
}

/** Follows hints, with more stray moves among them each time, until a won game has 150 moves or more. */
async function playAbout150(page, board) {
  for (let strays = 0; ; strays++) {
    await page.evaluate((hash) => (location.hash = hash), `#/play?board=${board}`);
    await page.waitForSelector(`[data-tiles="${board}"]`);
    const moves = await page.evaluate(async (strays) => {
      for (let nth = 0; !document.querySelector("[data-testid=solved]"); nth++) {
        const key = (nth * 37) % 64 < strays ? "wasd"[(nth * nth + (nth >> 2)) % 4] : "h";
        dispatchEvent(new KeyboardEvent("keydown", { key }));
        // It takes some twenty games to find one long enough, so no move may wait for a frame.
        await new Promise((drawn) => queueMicrotask(() => queueMicrotask(drawn)));
      }
      return Number(document.querySelector("[data-testid=moves]").textContent);
    }, strays);
    if (moves >= 150) return moves;
    await page.getByRole("button", { name: "Retry", exact: true }).dispatchEvent("click");
  }
}

export function review({ full, onColdPage }) {
  const boards = published("korf100");
  return onColdPage("#/solve", async (page) => {
    await inTurn(page, boards.slice(0, 1));
    const solveMs = mean((await inTurn(page, boards)).map((run) => run.ms));
    const costs = [];
    for (const { id, board } of boards.slice(0, full ? 20 : 4)) {
      // Each review begins with the quick tables, and without any that the one before went on to build.
      await open(page, new URL("#/solve", page.url()).href);
      await reload(page);
      await inTurn(page, boards.slice(0, 1));
      const moves = await playAbout150(page, board);
      const spent = await timeToShow(page, await page.getByTestId("open-review").getAttribute("href"), "[data-distances]");
      print(`board ${id}, ${moves} moves`, ms(spent));
      costs.push(spent / solveMs);
    }
    print("in average korf100 solves", `mean ${mean(costs).toFixed(1)}`, `worst ${Math.max(...costs).toFixed(1)}`, `one solve ${ms(solveMs)}`);
  });
}

/** Moves to and fro, by key, and returns the mean time that the app took for one. */
function timeMoves(page, count) {
  return page.evaluate(async (count) => {
    const moves = () => Number(document.querySelector("[data-testid=moves]").textContent);
    const times = [];
    for (let nth = 0, end = moves() + count; moves() < end; nth++) {
      const began = performance.now();
      dispatchEvent(new KeyboardEvent("keydown", { key: nth % 2 ? "ArrowLeft" : "ArrowRight" }));
      // There is nothing to redo, but the move is now played, saved and drawn with no wait for a frame.
      dispatchEvent(new KeyboardEvent("keydown", { key: "y" }));
      await new Promise((drawn) => queueMicrotask(() => queueMicrotask(drawn)));
      times.push(performance.now() - began);
      if (nth % 50 === 0) await new Promise((painted) => setTimeout(painted));
    }
    return times.reduce((sum, time) => sum + time) / times.length;
  }, count);
}

/** A 3×3 game of this many moves that strays at random and comes back, as a review's address. */
function strayingGame(length) {
  const STEPS = { U: 3, D: -3, L: 1, R: -1 };
  const BACK = { U: "D", D: "U", L: "R", R: "L" };
  const out = [];
  for (let gap = 7, seed = 1; out.length < length / 2; ) {
    const way = "UDLR"[(seed = (seed * 48271) % 2147483647) % 4];
    const next = gap + STEPS[way];
    const isOnBoard = next >= 0 && next < 9 && (Math.abs(STEPS[way]) === 3 || Math.floor(next / 3) === Math.floor(gap / 3));
    if (!isOnBoard || BACK[way] === out.at(-1)) continue;
    out.push(way);
    gap = next;
  }
  out.pop();
  return `#/review?board=1,2,3/4,5,6/7,0,8&moves=${out.join("")}${out.reverse().map((way) => BACK[way]).join("")}L`;
}

/** Whether a move, and a review's positions, cost more as a game grows. */
export async function growth({ onColdPage }) {
  await onColdPage("#/play", async (page) => {
    await timeMoves(page, 2000);
    await page.getByTestId("shuffle").click();
    const early = await timeMoves(page, 200);
    await timeMoves(page, 19_700);
    const late = await timeMoves(page, 200);
    print("a move", `moves 1 to 200 ${early.toFixed(2)} ms`, `around move 20,000 ${late.toFixed(2)} ms`, `ratio ${(late / early).toFixed(2)}`);
  });
  for (const length of [300, 1200, 5000]) {
    await onColdPage("#/solve", async (page) => {
      const spent = await timeToShow(page, strayingGame(length), "[data-distances]");
      print(`a 3×3 review of ${length} moves`, ms(spent), `${(spent / length).toFixed(2)} ms a move`);
    });
  }
}

/** A random walk of this many moves on a shuffled 10×10, as a review's address. */
function wanderingGame(length) {
  const start = shuffled(10, 10, 1);
  const WAYS = { 10: "U", "-10": "D", 1: "L", "-1": "R" };
  let [board, tile, moves] = [start, 0, ""];
  for (let seed = 1; moves.length < length; ) {
    const choices = movable(board).filter((other) => other !== tile);
    tile = choices[(seed = (seed * 48271) % 2147483647) % choices.length];
    const cells = rowsOf(board).flat();
    moves += WAYS[cells.indexOf(tile) - cells.indexOf(0)];
    board = after(board, [tile]);
  }
  return `#/review?board=${start.replaceAll(" ", ",")}&moves=${moves}`;
}

/** How soon the chart of a long game on 10×10 rests on 9 positions, and on all. */
export async function long_review({ full, onColdPage }) {
  for (const length of full ? [400, 4000] : [400]) {
    await onColdPage("#/solve", async (page) => {
      const began = performance.now();
      await page.evaluate((hash) => (location.hash = hash), wanderingGame(length));
      await page.waitForFunction(() => document.querySelector(".lead progress")?.value >= 9);
      const sketched = performance.now() - began;
      await page.locator(".lead progress").waitFor({ state: "detached", timeout: 0 });
      print(`${length} moves`, `a coarse chart in ${ms(sketched)}`, `complete in ${ms(performance.now() - began)}`);
    });
  }
}

export function history({ onColdPage }) {
  return onColdPage("#/play", async (page) => {
    await storeResults(page, manyResults(10_000));
    await reload(page);
    print("opening 10,000 games", ms(await timeToShow(page, "#/stats", ".games table")));
    await timeToShow(page, "#/play", ".play");
    await timeTaps(page, "5×5 after 10,000 games", await tapsOn5x5(page, 100), 4);
  }, PHONE);
}
