// The benchmark: `scripts/bench [--full] [--boards=N] [--beside=FOLDER] [part…] [FOLDER of pictures…]`.
// docs/benchmark.md explains each figure.
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { launchOptions } from "../support/chromium.js";
import { filesIn, host } from "../support/host.js";
import { open } from "../support/page.js";
import { classroom } from "./classroom.js";
import { growth, history, review } from "./game.js";
import { goals } from "./goals.js";
import { input } from "./input.js";
import { lists } from "./lists.js";
import { holdsPictures, pictures } from "./pictures.js";
import { reading } from "./reading.js";
import * as solver from "./solver.js";
import { speed } from "./speed.js";
import * as taps from "./taps.js";

const { korf100, first, antipodes17, hard10, korf_felner50, deepcubea35, deepcubea48, random10x10, rectangles, stop, memory } = solver;
const PARTS = { korf100, first, antipodes17, hard10, korf_felner50, deepcubea35, deepcubea48, random10x10, rectangles, ...taps, goals, lists, classroom, reading, pictures, stop, memory, review, input, speed, history, growth };
const OPTIONS = { full: { type: "boolean" }, beside: { type: "string" }, boards: { type: "string" } };
const { values: { full, beside, boards }, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true });
const folders = positionals.filter((name) => !Object.hasOwn(PARTS, name) && holdsPictures(name));
const asked = positionals.filter((name) => !folders.includes(name));
if (asked.some((name) => !Object.hasOwn(PARTS, name))) {
  console.error(`Usage: scripts/bench [--full] [--boards=N] [--beside=FOLDER] [${Object.keys(PARTS).join("|")}]… [FOLDER with an index.tsv of pictures]…`);
  process.exit(2);
}

const site = await host();
const otherSite = beside && (await host(filesIn(beside)));
const browser = await chromium.launch(launchOptions);

/** For one build: runs `work` on a page with no tables, no saves and no cache. */
const coldPagesOf = ({ url }) => async (route, work, options = {}) => {
  const context = await browser.newContext({ serviceWorkers: "block", locale: "en", ...options });
  const page = await context.newPage();
  await open(page, url + route);
  return work(page).finally(() => context.close());
};

const onColdPage = coldPagesOf(site);
const builds = [{ name: "this build", onColdPage }];
if (otherSite) builds.push({ name: "the other build", onColdPage: coldPagesOf(otherSite) });

/** All of a set in the full mode, and otherwise a few, evenly spread. */
function sample(set, few) {
  const wanted = Math.min(set.length, Number(boards ?? (full ? Infinity : few)));
  return Array.from({ length: wanted }, (_, nth) => set[Math.floor((nth * set.length) / wanted)]);
}

console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}, ${full ? "full" : "quick"} mode`);
for (const name of asked.length ? asked : Object.keys(PARTS)) {
  console.log(`\n${name}`);
  await PARTS[name]({ full, onColdPage, builds, sample, folders });
}
await browser.close();
site.close();
otherSite?.close();
