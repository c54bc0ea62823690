// Drives the solver page from inside, so that times do not include the test's own delays.
import { after, isSolved, tapsIn } from "./boards.js";
import { open } from "./page.js";
import { expect } from "./test.js";

/**
 * Pastes a board, with any goal on a second line, and presses Solve. Returns how it ended, with each solution shown on the way, after
 * replaying them all. With `stopAfter` (in milliseconds) it presses Stop then. With `atOnce`, not a frame comes between paste and press.
 */
export async function solve(page, board, stopAfter, { atOnce } = {}) {
  const run = await page.evaluate(async ([board, stopAfter, atOnce]) => {
    const part = (id) => document.querySelector(`[data-testid=${id}]`);
    part("paste").value = board;
    part("paste").dispatchEvent(new InputEvent("input", { bubbles: true }));
    // Only a script clicks sooner than a tenth of a second.
    await new Promise((ready) => (atOnce ? queueMicrotask(() => queueMicrotask(ready)) : requestAnimationFrame(() => setTimeout(ready, 100))));
    const [result, shown, began] = [part("result"), [], performance.now()];
    // The button comes with the first answer, and the wait for it counts.
    let stop;
    const pressStop = () => (part("stop") ? part("stop").click() : (stop = setTimeout(pressStop)));
    if (stopAfter) stop = setTimeout(pressStop, stopAfter);
    await new Promise((ended) => {
      const look = () => {
        const { status, solution } = result.dataset;
        if (solution && solution !== shown.at(-1)?.solution) shown.push({ ms: performance.now() - began, solution });
        if (status !== "searching") ended(observer.disconnect());
      };
      const observer = new MutationObserver(look);
      observer.observe(result, { attributes: true });
      part("solve").click();
      // A board that was solved before is answered already, and the click changes nothing.
      if (result.dataset.status === "optimal") look();
    });
    clearTimeout(stop);
    return { ...result.dataset, ms: performance.now() - began, shown };
  }, [board, stopAfter, atOnce]);
  const shown = run.shown.map(({ ms, solution }) => ({ ms, tiles: solution.split(" ").map(Number) }));
  if (shown.some(({ tiles }) => !isSolved(after(board.split("\n")[0], tiles), run.goal))) throw new Error(`A wrong solution for ${board}`);
  const lengthOf = ({ tiles }) => (run.metric === "taps" ? tapsIn(board.split("\n")[0], tiles) : tiles.length);
  const lengthAt = (ms) => shown.filter((entry) => entry.ms <= ms).map(lengthOf).at(-1);
  return { status: run.status, ms: run.ms, firstMs: shown[0]?.ms, length: lengthAt(Infinity) ?? 0, lengthAt, nodes: Number(run.nodes), memory: Number(run.memory) };
}

/** Opens the solver, pastes a board, and waits for the answer. */
export async function openAndSolve(page, board) {
  await open(page, "#/solve");
  return solve(page, board);
}

/** Opens one of the folds under the answer, unless it is open. */
export async function openFold(page, name) {
  const summary = page.locator(".folds > details:not([open]) > summary", { hasText: name });
  await page.locator(".folds > details > summary", { hasText: name }).waitFor();
  if (await summary.count()) await summary.click();
}

/** Goes to the last step, with the scrubber. */
export async function toTheEnd(page) {
  const scrubber = page.locator(".seeking .scrubber");
  if (!(await scrubber.isVisible())) await page.locator(".folds > details > summary").first().click();
  await scrubber.press("End");
}

export const expectStatus = (page, status, options) => expect(page.getByTestId("result")).toHaveAttribute("data-status", status, options);
export const solutionOf = async (page) => (await page.getByTestId("result").getAttribute("data-solution")).split(" ").filter(Boolean).map(Number);
