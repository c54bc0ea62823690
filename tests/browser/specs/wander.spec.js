// Seeded random use of every page, to find a panic that no planned test reaches.
import { NINE_MOVES, published } from "../support/boards.js";
import { open } from "../support/page.js";
import { expect, test } from "../support/test.js";

const LEAST_PAGES = 4;
const TEXTS = [NINE_MOVES, published("korf100")[3].board, published("korf_felner50")[0].board, "1 2/3 0", "1 2 3/4 0 5", "1 1 99 0", "", "12", "0", "７", "DDL", "<b>", "724506831 012345678"];

async function wander([seed, steps, leastPages, texts]) {
  const pick = (options) => options[(seed = (seed * 48271) % 2147483647) % options.length];
  const fire = (target, name) => target.dispatchEvent(new Event(name, { bubbles: true }));
  const pages = new Set();
  // Boards are dealt at random, so a seed does not fix the way. The walk goes on until it has been around.
  const isDone = (step) => step >= (pages.size < leastPages ? 4 * steps : steps);
  for (let step = 0; !isDone(step) && document.querySelector("#failure").hidden; step++) {
    const all = [...document.querySelectorAll("main :is(a, button, summary, select, textarea, input:not([type=file]), .tile)")];
    const part = pick(step % 40 === 39 ? document.querySelectorAll("header :is(nav a, .language)") : all);
    if (step % 3 === 0) dispatchEvent(new KeyboardEvent("keydown", { key: pick(["ArrowLeft", "ArrowRight", "ArrowUp", "h", "h", "z", "y"]) }));
    if (part.matches("select")) {
      part.value = pick(part.options).value;
      fire(part, "change");
    } else if (part.matches("textarea, input")) {
      part.value = part.type === "range" ? pick([0, 1, 7, 999]) : pick(texts);
      fire(part, "input");
    } else if (part.dataset.testid === "hint" && step % 2) {
      for (let presses = 0; presses < 450; presses++) part.click();
    } else {
      part.click();
    }
    if (step % 97 === 96) history.back();
    await new Promise((drawn) => setTimeout(drawn, pick([0, 0, 0, 30])));
    pages.add(location.hash.split("?")[0]);
  }
  return pages.size;
}

for (const seed of [1, 2]) {
  test(`random use crashes nothing: seed ${seed}`, async ({ page }) => {
    for (const route of ["#/guide", "#/stats", "#/play"]) await open(page, route);
    const pagesSeen = await page.evaluate(wander, [seed, 900, LEAST_PAGES, TEXTS]);
    await expect(page.locator("#failure")).toBeHidden();
    expect(pagesSeen).toBeGreaterThanOrEqual(LEAST_PAGES);
  });
}
