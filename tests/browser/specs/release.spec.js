// The built files, as a host serves them.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { NINE_MOVES, published } from "../support/boards.js";
import { DIST } from "../support/host.js";
import { copiedBy, link, open } from "../support/page.js";
import { deal } from "../support/playing.js";
import { filesOf } from "../support/releases.js";
import { openAndSolve, solve } from "../support/solving.js";
import { expect, test } from "../support/test.js";

function gzippedSize(files) {
  const sizes = files.map((name) => gzipSync(readFileSync(join(DIST, name)), { level: 9 }).length);
  const bytes = sizes.reduce((total, size) => total + size, 0);
  console.log(`${files.length} files, ${bytes} bytes gzipped`);
  return bytes;
}

test("what the game requests before the first move is at most 500 KB gzipped", async ({ page, context, baseURL }) => {
  const requested = new Set();
  context.on("request", (request) => requested.add(request.url().slice(baseURL.length).split("#")[0] || "index.html"));
  await open(page, "#/play");
  await page.waitForLoadState("networkidle");
  const files = [...requested];
  expect(files).toEqual(expect.arrayContaining(["index.html", expect.stringMatching(/app_bg\.wasm$/)]));
  expect(gzippedSize(files)).toBeLessThanOrEqual(500_000);
});

test("the picture worker is at most 750 KB gzipped", () => {
  const files = filesOf(DIST).filter((name) => name.includes("/picture"));
  expect(files).toContainEqual(expect.stringMatching(/picture_bg\.wasm$/));
  expect(gzippedSize(files)).toBeLessThanOrEqual(750_000);
});

test("the whole build is at most 2 MB gzipped", () => {
  const files = filesOf(DIST);
  expect(files).toContainEqual(expect.stringMatching(/worker_bg\.wasm$/));
  expect(gzippedSize(files)).toBeLessThanOrEqual(2_000_000);
});

test("every request is for one of the release's files, and carries nothing", async ({ page, context, baseURL }) => {
  const requests = [];
  context.on("request", (request) => requests.push(request));
  await open(page, `#/solve?board=${NINE_MOVES}`);
  await solve(page, published("korf100")[0].board);
  for (const name of ["Play this board", "Guide", "Stats"]) await link(page, name).click();
  const files = ["", ...readdirSync(DIST, { recursive: true })].map((name) => baseURL + name);
  expect(requests.some((request) => request.url().endsWith("worker_bg.wasm"))).toBe(true);
  for (const request of requests) {
    expect(files).toContain(request.url().split("#")[0]);
    expect([request.method(), (await request.allHeaders()).referer ?? baseURL]).toEqual(["GET", expect.not.stringContaining("board")]);
  }
});

test("the content policy refuses inline script", async ({ page, faults }) => {
  await open(page, "#/play");
  await page.evaluate(() => document.head.append(Object.assign(document.createElement("script"), { textContent: "window.hasRun = true" })));
  expect(await page.evaluate(() => window.hasRun)).toBeUndefined();
  await expect.poll(() => faults.length).toBe(1);
  faults.pop();
});

test("while wasm loads the page shows the board's frame, and if it never arrives, says so", async ({ page }) => {
  let giveUp;
  const givenUp = new Promise((resolve) => (giveUp = resolve));
  await page.route("**/app_bg.wasm", (route) => givenUp.then(() => route.abort()));
  await page.goto("", { waitUntil: "commit" });
  await expect(page.locator(".tray")).toBeInViewport();
  giveUp();
  await expect(page.getByRole("alert")).toContainText("could not be downloaded", { useInnerText: true });
});

test("without WebAssembly the page says so", async ({ page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto("");
  await expect(page.getByText("needs WebAssembly")).toBeVisible();
});

test.describe(() => {
  test.use({ javaScriptEnabled: false });

  test("without JavaScript the page says so", async ({ page }) => {
    await page.goto("");
    await expect(page.locator("noscript p").first()).toBeVisible();
  });
});

test("after a crash the page says so, with a report", async ({ page }) => {
  await deal(page);
  await page.evaluate(() => dispatchEvent(new ErrorEvent("error", { error: new WebAssembly.RuntimeError("unreachable") })));
  await expect(page.getByText("has crashed")).toBeVisible();
  await expect(page.getByLabel("Found a problem?")).toHaveValue(new RegExp(`Board: ${NINE_MOVES}.*unreachable`, "s"));
});

test("Found a problem? copies the version, the browser, the board and what was shown", async ({ page }) => {
  await openAndSolve(page, NINE_MOVES);
  await page.getByRole("button", { name: "Settings" }).click();
  const report = await copiedBy(page, "Found a problem? Copy a report");
  expect(report).toMatch(new RegExp(`^Version: \\d+\\.\\d+\\.\\d+ app-\\w+\nBrowser: .*Chrome.*Board: ${NINE_MOVES}.*9 moves proved optimal`, "s"));
});
