// The terminal's part of the benchmark: proofs of 5×5, with a cache of its own.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, isSolved, published } from "../support/boards.js";
import { count, ms, print } from "./figures.js";
import { oneOfEachHome } from "./goals.js";

/** Two that are proved in seconds. */
const QUICK_BOARDS = ["44", "28"];
const LIMIT_SECONDS = 300;

/** The time includes starting the program, and reading or building its tables. */
function prove({ id, board, fewest }, cache) {
  const began = performance.now();
  const options = { env: { ...process.env, FIFTEEN_CACHE: cache }, stdio: ["ignore", "pipe", "ignore"] };
  const output = execFileSync("target/release/fifteen", ["solve", board, "--json", `--time-limit=${LIMIT_SECONDS}`, "--notation=tiles"], options);
  const answer = { ...JSON.parse(output), ms: performance.now() - began };
  const solves = isSolved(after(board, answer.solution.split(" ").map(Number)));
  if (!solves || answer.moves < fewest || (answer.proved && answer.moves !== fewest)) throw new Error(`Board ${id}: ${answer.moves}, not ${fewest}`);
  return answer;
}

/** A proof may set out from the goal, so each board's gap can be a home. */
function storeTablesForEveryHome(cache) {
  const solved = [...Array(25).keys()].map((cell) => (cell + 1) % 25).join(" ");
  for (const { board } of oneOfEachHome()) {
    const options = { env: { ...process.env, FIFTEEN_CACHE: cache }, stdio: "ignore" };
    execFileSync("target/release/fifteen", ["solve", solved, "--goal", board, "--time-limit=20"], options);
  }
}

export function terminal({ full, sample }) {
  execFileSync("cargo", ["build", "--release", "--locked"], { stdio: "inherit" });
  const boards = published("korf_felner50");
  const quick = QUICK_BOARDS.map((wanted) => boards.find(({ id }) => id === wanted));
  const cache = mkdtempSync(join(tmpdir(), "fifteen-bench-"));
  try {
    print(`${quick[0].id}, building the tables`, ms(prove(quick[0], cache).ms));
    if (full) storeTablesForEveryHome(cache);
    const runs = [...new Set([...quick, ...sample(boards, 0)])].map((board) => {
      const run = prove(board, cache);
      print(`${board.id} (${board.fewest})`, `${run.moves} ${run.status} at ${ms(run.ms)}`, `${count(run.nodes)} nodes`);
      return run;
    });
    const within = (seconds) => `${runs.filter((run) => run.proved && run.ms <= seconds * 1000).length} within ${seconds} s`;
    print(`proved, of ${runs.length}`, within(60), within(LIMIT_SECONDS));
  } finally {
    rmSync(cache, { recursive: true });
  }
}
