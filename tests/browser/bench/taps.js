// The solver's figures for the fewest taps.
import { published, shuffled } from "../support/boards.js";
import { solve } from "../support/solving.js";
import { count, mean, ms, print, sum } from "./figures.js";
import { checked, deepen, inTurn, means, of, onBareWorker, peak } from "./solver.js";

const ROUTE = "#/solve?metric=taps";
/** Norskog and Davidson (2010): no 4×4 needs more. */
const HARDEST = { id: "transposed", board: "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0", fewest: 43 };

const proved = (runs) => `${runs.filter((run) => run.status === "optimal").length} of ${runs.length} proved`;
const times = (runs, figure = "ms") => [`mean ${ms(mean(of(runs, figure)))}`, `worst ${ms(Math.max(...of(runs, figure)))}`];
const lengths = (runs) => [1, 3, 15].map((at) => `${mean(runs.map((run) => run.lengthAt(at === 15 ? Infinity : at * 1000))).toFixed(1)} at ${at} s`);

async function eachCold({ onColdPage }, boards, solveOne = (page, { board }) => solve(page, board)) {
  const runs = [];
  for (const board of boards) runs.push(await onColdPage(ROUTE, (page) => solveOne(page, board)));
  return runs;
}

export async function taps_korf100(bench) {
  const boards = published("korf100_taps");
  await bench.onColdPage(ROUTE, async (page) => {
    for (const strength of bench.full ? ["Quick", "Strong"] : ["Quick"]) {
      const requests = [{ board: boards[0].board, task: { Build: strength } }, ...boards.map(deepen)];
      const [build, ...runs] = await onBareWorker(page, requests, "taps");
      print(`${strength.toLowerCase()} tables, building`, ms(build.ms), peak(runs));
      print("in the worker", ...means(runs), `signature ${count(sum(of(runs, "nodes")))}`);
    }
    await checked(page, boards.at(-1));
    const runs = await inTurn(page, boards);
    print("click to answer", ...times(runs), proved(runs), peak(runs));
  });
  const firsts = await eachCold(bench, bench.sample(boards, 5).filter((_, nth) => nth % (bench.full ? 5 : 1) === 0), checked);
  print(`first of a visit, ${firsts.length} boards: an answer`, ...times(firsts, "firstMs"));
  print("its proof", ...times(firsts), proved(firsts));
}

export async function taps_hard(bench) {
  const [hardest] = await eachCold(bench, [HARDEST], checked);
  print("the transposed board", ...lengths([hardest]), `${hardest.status} at ${ms(hardest.ms)}`, peak([hardest]));
  const runs = await eachCold(bench, bench.sample(published("hard10"), 2));
  print("hard10", proved(runs), ...times(runs), `lengths ${of(runs, "length").join(" ")}`);
}

export async function taps_large(bench) {
  const runs = await eachCold(bench, bench.sample(published("korf_felner50"), 2));
  print(`korf_felner50, ${runs.length} boards`, ...lengths(runs), peak(runs));
  for (const [width, height] of [[5, 3], [8, 2], [7, 7], [10, 10]].slice(0, bench.full ? 4 : 1)) {
    const runs = await eachCold(bench, [1, 2].map((seed) => ({ board: shuffled(width, height, seed) })));
    print(`${width}×${height}`, ...lengths(runs), proved(runs), ...times(runs), peak(runs));
  }
}
