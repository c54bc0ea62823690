// Lists of boards: against the same boards one by one, at the limit of their length, and in any order.
import { after, isSolved, movable, published, shuffled, textOf } from "../support/boards.js";
import { ms, print, sum } from "./figures.js";
import { inTurn, of } from "./solver.js";

/** Times from the paste until all rows stand, and from Solve to the end, with the longest that the page was held up in each. */
async function solveList(page, lines) {
  const boards = lines.map((line) => line.split(",")[0]);
  const { rows, ...times } = await page.evaluate(async ([text, count]) => {
    const part = (id) => document.querySelector(`[data-testid=${id}]`);
    const allRows = () => [...document.querySelectorAll("[data-testid=list-row]")];
    const timed = async (act, isDone) => {
      const began = performance.now();
      let [last, longest] = [began, 0];
      act();
      do {
        await new Promise((later) => setTimeout(later, 10));
        longest = Math.max(longest, performance.now() - last);
        last = performance.now();
      } while (!isDone());
      return { ms: last - began, longest };
    };
    const paste = () => {
      part("paste").value = text;
      part("paste").dispatchEvent(new InputEvent("input", { bubbles: true }));
    };
    const reading = await timed(paste, () => document.querySelectorAll("[data-testid=list-row]").length === count);
    const solving = await timed(() => part("solve").click(), () => part("result").dataset.status !== "searching");
    return { reading, solving, rows: allRows().map((row) => ({ ...row.dataset })) };
  }, [(lines[0].includes(",") ? "board,goal\n" : "") + lines.join("\n"), lines.length]);
  const isRight = ({ tiles, goal, status, solution }, nth) => tiles === boards[nth] && status === "optimal" && isSolved(after(tiles, solution.split(" ").filter(Boolean).map(Number)), goal);
  if (!rows.every(isRight)) throw new Error("A row of the list is wrong");
  return times;
}

/** A line with a board and its goal, which is in order but for the gap. The board is a long walk from there. */
function lineWithGapAt(home, seed) {
  const goal = textOf(Array.from({ length: 15 }, (_, nth) => nth + 1).toSpliced(home, 0, 0));
  let [board, state] = [goal, seed];
  for (let step = 0; step < 400; step++) {
    const tiles = movable(board);
    state = (state * 48_271) % 2_147_483_647;
    board = after(board, [tiles[state % tiles.length]]);
  }
  return `${board},${goal}`;
}

async function inEitherOrder(name, groups, onColdPage) {
  const timeOf = async (lines) => (await onColdPage("#/solve", (page) => solveList(page, lines))).solving.ms;
  const interleaved = groups[0].flatMap((_, nth) => groups.map((group) => group[nth]));
  print(name, `sorted ${ms(await timeOf(groups.flat()))}`, `interleaved ${ms(await timeOf(interleaved))}`);
}

export async function lists({ onColdPage }) {
  const korf100 = published("korf100");
  const oneByOne = sum(of(await onColdPage("#/solve", (page) => inTurn(page, korf100)), "ms"));
  const { reading, solving } = await onColdPage("#/solve", (page) => solveList(page, of(korf100, "board")));
  print("korf100, one by one", ms(oneByOne));
  print("korf100, as a list", ms(reading.ms + solving.ms), `${((reading.ms + solving.ms) / oneByOne).toFixed(2)}× that`);

  const small = Array.from({ length: 10_000 }, (_, seed) => shuffled(3, 3, 7919 * (seed + 1)));
  for (const [name, time] of Object.entries(await onColdPage("#/solve", (page) => solveList(page, small)))) {
    print(`10,000 3×3 boards, ${name}`, ms(time.ms), `held up ${ms(time.longest)} at most`);
  }

  const seeds = (count) => Array.from({ length: count }, (_, nth) => 7919 * (nth + 1));
  await inEitherOrder("180 boards of three sizes", [[3, 3], [4, 3], [4, 4]].map((size) => seeds(60).map((seed) => shuffled(...size, seed))), onColdPage);
  await inEitherOrder("60 boards of three goals", [15, 13, 5].map((home) => seeds(20).map((seed) => lineWithGapAt(home, seed))), onColdPage);
}
