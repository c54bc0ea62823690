// An upgrade between two real builds.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { NINE_MOVES, after } from "../support/boards.js";
import { DIST, filesIn, host } from "../support/host.js";
import { button, expectBoard, link, open, reload, untilKeptOffline } from "../support/page.js";
import { click, deal } from "../support/playing.js";
import { solve } from "../support/solving.js";
import { expect, test as base } from "../support/test.js";

const ROOT = join(DIST, "..");
const NEXT = join(ROOT, "target", "next-release");

/** Builds a copy of the project in which Shuffle is called Deal. */
function buildNextRelease() {
  for (const name of ["Cargo.toml", "Cargo.lock", "Trunk.toml", "README.md", "index.html", "assets", "scripts", "src", "styles"]) {
    rmSync(join(NEXT, name), { recursive: true, force: true });
    cpSync(join(ROOT, name), join(NEXT, name), { recursive: true });
  }
  const text = join(NEXT, "src/text/pages/play.rs");
  writeFileSync(text, readFileSync(text, "utf8").replace('"Shuffle"', '"Deal"'));
  // In a shared target folder, Cargo would take the copy's build for the project's own.
  execFileSync(join(NEXT, "scripts/build"), { env: { ...process.env, CARGO_TARGET_DIR: join(NEXT, "target") }, stdio: "pipe" });
}

let serve;
const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  baseURL: async ({}, use) => {
    serve = filesIn(DIST);
    const site = await host((request, response) => serve(request, response));
    await use(site.url);
    site.close();
  },
});
test.use({ serviceWorkers: "allow" });
test.describe.configure({ mode: "serial" });

test.beforeAll(() => {
  test.setTimeout(900_000);
  buildNextRelease();
});

test.beforeEach(async ({ page }) => {
  await deal(page);
  await untilKeptOffline(page);
  await click(page, 5);
});

/** Has the browser look for an update, and returns the state in which that ends. */
const update = (page) => page.evaluate(async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing;
  while (worker?.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
  return worker?.state;
});

async function expectRelease(page, shuffle) {
  await expect(page.getByTestId("shuffle")).toHaveText(shuffle);
  await expectBoard(page, after(NINE_MOVES, [13, 9, 5]));
}

test("a new release is offered, never forced, and keeps the game in progress", async ({ page, context }) => {
  const oldTab = await context.newPage();
  await open(oldTab, "#/guide");
  serve = filesIn(join(NEXT, "dist"));
  expect(await update(page)).toBe("installed");
  await expect(page.locator(".notices")).toContainText("A new version is ready");
  await reload(page);
  await expectRelease(page, "Shuffle");
  await button(page, "Reload").click();
  await expectRelease(page, "Deal");

  // The host no longer has the old release's worker, and the tab that still runs it must not get the new one.
  await link(oldTab, "Solver").click();
  await oldTab.getByTestId("paste").waitFor();
  expect((await solve(oldTab, NINE_MOVES)).status).toBe("optimal");
  const folderOf = (address) => address.match(/app-\w+/)[0];
  expect(folderOf(oldTab.workers()[0].url())).toBe(folderOf(readFileSync(join(DIST, "index.html"), "utf8")));
});

test("an update that is cut off half way leaves the old release whole, and succeeds later", async ({ page }) => {
  const next = filesIn(join(NEXT, "dist"));
  serve = (request, response) => {
    if (!request.url.endsWith("worker_bg.wasm")) return next(request, response);
    response.writeHead(200, { "content-length": 200_000 }).write(Buffer.alloc(100_000), () => response.destroy());
  };
  expect(await update(page)).toBe("redundant");
  serve = (_, response) => response.destroy();
  await reload(page);
  await expectRelease(page, "Shuffle");
  await expect(button(page, "Reload")).toHaveCount(0);

  serve = next;
  await update(page);
  await button(page, "Reload").click();
  await expectRelease(page, "Deal");
});
