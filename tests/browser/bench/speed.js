// Whether steering by hover loses a move, and how soon each is drawn.
import { setTimeout as sleep } from "node:timers/promises";
import { after, movable, shuffled } from "../support/boards.js";
import { arriveAt, wayOfGap } from "../support/hovering.js";
import { boardOf } from "../support/page.js";
import { ms, percentile, print } from "./figures.js";

const MOVES_A_SECOND = 40;

/** A seeded walk that never steps straight back, as the tiles to slide. */
function walk(board, length) {
  const slides = [];
  for (let seed = 1; slides.length < length; board = after(board, slides.slice(-1))) {
    const choices = movable(board).filter((tile) => tile !== slides.at(-1));
    slides.push(choices[(seed = (seed * 48271) % 2147483647) % choices.length]);
  }
  return slides;
}

/** Notes the time from each of the mouse's events to the end of the next frame. */
function timeFrames() {
  window.delays = [];
  addEventListener("pointermove", (event) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => window.delays.push(performance.now() - event.timeStamp);
    requestAnimationFrame(() => channel.port2.postMessage(null));
  });
}

async function sweep(page, name, length, slowdown) {
  await page.getByTestId("session").waitFor();
  const board = await boardOf(page);
  const slides = walk(board, length);
  const [start, ...way] = await wayOfGap(page, slides);
  await arriveAt(page, start);
  await page.evaluate(timeFrames);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });

  // Like a hand, the mouse does not wait for the page.
  const [began, events] = [performance.now(), []];
  for (const [nth, [x, y]] of way.entries()) {
    await sleep(began + (nth * 1000) / MOVES_A_SECOND - performance.now());
    events.push(devtools.send("Input.dispatchMouseEvent", { type: "mouseMoved", x, y }));
  }
  const rate = ((length - 1) * 1000) / (performance.now() - began);
  await Promise.all(events);
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));

  const lost = length - Number(await page.getByTestId("moves").textContent());
  const isRight = (await boardOf(page)) === after(board, slides);
  const delays = await page.evaluate(() => window.delays);
  print(
    `${name}, CPU ÷ ${slowdown}`,
    `${length} moves at ${rate.toFixed(1)} a second`,
    `${lost} lost`,
    `the board is ${isRight ? "right" : "WRONG"}`,
    `to the frame ${[0.5, 0.95].map((share) => ms(percentile(delays, share))).join(" / ")} (median / 95th percentile)`,
  );
  if (lost !== 0 || !isRight) process.exitCode = 1;
}

export async function speed({ full, builds }) {
  for (const side of [4, 10]) {
    for (const slowdown of [1, 4]) {
      const route = `#/play?board=${shuffled(side, side, 1)}&speed=1`;
      for (const { name, onColdPage } of builds) {
        await onColdPage(route, (page) => sweep(page, `${side}×${side}, ${name}`, full ? 2000 : 400, slowdown));
      }
    }
  }
}
