// The classroom's jobs, each at its usual size and at ten times that.
import { readFileSync } from "node:fs";
import { movable } from "../support/boards.js";
import { button, open } from "../support/page.js";
import { ms, print } from "./figures.js";

/** From the click until the job is done. */
async function timeJob(page) {
  const { status, time } = await page.evaluate(async () => {
    const part = (id) => document.querySelector(`[data-testid=${id}]`);
    const began = performance.now();
    part("solve").click();
    do await new Promise((later) => setTimeout(later, 10));
    while (part("result").dataset.status === "searching");
    return { status: part("result").dataset.status, time: performance.now() - began };
  });
  if (status !== "optimal") throw new Error(`The job ended as ${status}`);
  return ms(time);
}

async function timeSet(page, side, depths, count) {
  await page.getByTestId(`size-${side}`).click();
  await page.getByLabel("Depths").fill(depths);
  await page.getByLabel("Boards of each depth").fill(String(count));
  return timeJob(page);
}

/** The set's key, with a move and its undoing put before every other solution. */
async function answersTo(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download the key").click()]);
  const rows = readFileSync(await download.path(), "utf8").trim().split("\r\n").slice(1).map((line) => line.split(","));
  const answer = ([id, board, , , solution], nth) => [id, board, `${movable(board)[0]} `.repeat(2 * (nth % 2)) + solution].join(",");
  return ["id,board,solution", ...rows.map(answer)].join("\n");
}

export async function classroom({ onColdPage }) {
  for (const count of [30, 300]) {
    const answers = await onColdPage("#/class", async (page) => {
      print(`Set, ${3 * count} 4×4 of depths 40, 50, 60`, await timeSet(page, 4, "40, 50, 60", count));
      return answersTo(page);
    });
    await onColdPage("#/class?view=mark", async (page) => {
      await page.getByTestId("paste").fill(answers);
      print("Mark, answers to those", await timeJob(page));
    });
    await onColdPage("#/class", async (page) => {
      await timeSet(page, 3, "12, 16, 20", count);
      await button(page, "Compare on these").click();
      await page.getByTestId("paste").waitFor();
      print(`Compare, ${3 * count} 3×3 of 12, 16, 20`, await timeJob(page));
    });
  }
  await onColdPage("#/class", async (page) => {
    await open(page, page.url().replace(/#.*/, "#/class?view=trace&board=867254301"));
    await page.getByLabel("Algorithm").selectOption({ label: "Breadth first" });
    await page.getByRole("slider").fill("198");
    const time = await page.getByTestId("next").evaluate(async (next) => {
      await new Promise((later) => setTimeout(later, 500));
      const began = performance.now();
      next.click();
      await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
      return performance.now() - began;
    });
    print("Trace, the 200th step", ms(time));
  });
}
