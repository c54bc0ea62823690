// The game's parts of the benchmark.
import { setTimeout as sleep } from "node:timers/promises";
import { after, movable, published } from "../support/boards.js";
import { manyResults, storeResults } from "../support/history.js";
import { placeOf } from "../support/playing.js";
import { PHONE } from "../support/test.js";
import { mean, ms, percentile, print } from "./figures.js";
import { inTurn } from "./solver.js";

const FINGER_DOWN_MS = 50;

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
        await new Promise((drawn) => setTimeout(drawn));
      }
      return Number(document.querySelector("[data-testid=moves]").textContent);
    }, strays);
    if (moves >= 150) return moves;
    await page.getByRole("button", { name: "Play again" }).click();
  }
}

export function review({ full, onColdPage }) {
  const boards = published("korf100");
  return onColdPage("#/solve", async (page) => {
    await inTurn(page, boards.slice(0, 1));
    const solveMs = mean((await inTurn(page, boards)).map((run) => run.ms));
    const costs = [];
    for (const { id, board } of boards.slice(0, full ? 20 : 4)) {
      const moves = await playAbout150(page, board);
      const spent = await timeToShow(page, await page.getByTestId("open-review").getAttribute("href"), "[data-distances]");
      print(`board ${id}, ${moves} moves`, ms(spent));
      costs.push(spent / solveMs);
    }
    print("in average korf100 solves", `mean ${mean(costs).toFixed(1)}`, `worst ${Math.max(...costs).toFixed(1)}`, `one solve ${ms(solveMs)}`);
  });
}

/** Taps 5×5 with the CPU slowed 4×, and times each tap to the end of the frame that shows it. */
async function tapTimes(page, taps) {
  const devtools = await page.context().newCDPSession(page);
  await page.getByTestId("size-5").tap();
  await page.evaluate(() => {
    window.times = { work: [], frame: [] };
    let began;
    addEventListener("pointerup", () => (began = performance.now()), true);
    addEventListener("pointerup", (event) => {
      const handled = performance.now() - began;
      requestAnimationFrame(() => {
        const [frameBegan, channel] = [performance.now(), new MessageChannel()];
        channel.port1.onmessage = () => {
          window.times.work.push(handled + performance.now() - frameBegan);
          window.times.frame.push(performance.now() - event.timeStamp);
        };
        channel.port2.postMessage(null);
      });
    });
  });
  let [board, last] = [await page.getByTestId("board").getAttribute("data-tiles"), 0];
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  for (let nth = 0; nth < taps; nth++) {
    const choices = movable(board).filter((tile) => tile !== last);
    last = choices[(nth * nth + (nth >> 2)) % choices.length];
    const [x, y] = await placeOf(page, last, board);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await sleep(FINGER_DOWN_MS);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await sleep(120 + (nth % 17));
    board = after(board, [last]);
  }
  await page.waitForSelector(`[data-tiles="${board}"]`);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  const times = await page.evaluate(() => window.times);
  const spread = (values) => [`median ${ms(percentile(values, 0.5))}`, `95th percentile ${ms(percentile(values, 0.95))}`];
  print("tap to the end of its frame", ...spread(times.frame));
  print("of which, script and rendering", ...spread(times.work));
}

export const input = ({ full, onColdPage }) => onColdPage("#/play", (page) => tapTimes(page, full ? 300 : 100), PHONE);

export function history({ full, onColdPage }) {
  return onColdPage("#/play", async (page) => {
    await storeResults(page, manyResults(10_000));
    await page.reload();
    await page.waitForSelector("nav");
    print("opening 10,000 games", ms(await timeToShow(page, "#/stats", ".games table")));
    await timeToShow(page, "#/play", ".play");
    await tapTimes(page, full ? 300 : 50);
  }, PHONE);
}
