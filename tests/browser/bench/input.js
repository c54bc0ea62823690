// From a finger leaving the screen to the end of the frame that shows the move.
import { setTimeout as sleep } from "node:timers/promises";
import { after, movable } from "../support/boards.js";
import { boardOf } from "../support/page.js";
import { placeOf } from "../support/playing.js";
import { PHONE } from "../support/test.js";
import { ms, percentile, print } from "./figures.js";

const FINGER_DOWN_MS = 50;

/** One square that slides and one number that changes: the least that a move can cost in this browser. */
const BARE_PAGE = `<meta name="viewport" content="width=device-width">
<body style="height: 100vh; touch-action: none"><p>0</p><div style="width: 70px; height: 70px; background: tan; will-change: transform; transition: .1s">
<script>
  document.body.onpointerup = () => (document.querySelector("div").style.transform = \`translateX(\${(++document.querySelector("p").textContent % 2) * 70}px)\`);
</script>`;

/** Opens 5×5, and returns where to tap to make this many moves. */
export async function tapsOn5x5(page, count) {
  await page.getByTestId("size-5").tap();
  let [board, tile] = [await boardOf(page), 0];
  const places = [];
  for (let nth = 0; nth < count; nth++) {
    const choices = movable(board).filter((other) => other !== tile);
    tile = choices[(nth * nth + (nth >> 2)) % choices.length];
    places.push(await placeOf(page, tile, board));
    board = after(board, [tile]);
  }
  return places;
}

export async function timeTaps(page, name, places, slowdown) {
  await page.evaluate(() => {
    window.times = [];
    let began;
    addEventListener("pointerup", () => (began = performance.now()), true);
    addEventListener("pointerup", (event) => {
      const [script, channel] = [performance.now() - began, new MessageChannel()];
      channel.port1.onmessage = () => window.times.push({ script, frame: performance.now() - event.timeStamp });
      requestAnimationFrame(() => channel.port2.postMessage(null));
    });
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
  for (const [nth, [x, y]] of places.entries()) {
    await devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await sleep(FINGER_DOWN_MS);
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    // The taps must not keep step with the frames.
    await sleep(150 + (nth % 17));
  }
  const times = await page.evaluate(() => window.times);
  const spread = (figure) => [0.5, 0.95].map((share) => ms(percentile(times.map((time) => time[figure]), share))).join(" / ");
  print(`${name}, CPU ÷ ${slowdown}`, `to the frame ${spread("frame")}`, `script ${spread("script")} (median / 95th percentile)`);
}

export async function input({ full, onColdPage, builds }) {
  const count = full ? 300 : 60;
  for (const slowdown of [4, 1]) {
    for (const build of builds) {
      await build.onColdPage("#/play", async (page) => timeTaps(page, `5×5, ${build.name}`, await tapsOn5x5(page, count), slowdown), PHONE);
    }
    await onColdPage("#/play", async (page) => {
      await page.goto(`data:text/html,${encodeURIComponent(BARE_PAGE)}`);
      await timeTaps(page, "a bare page", Array(count).fill([200, 400]), slowdown);
    }, PHONE);
  }
}
