// Every page but the game's is in later.wasm: when that is fetched, and what is shown if it does not come.
import { NINE_MOVES, after } from "../support/boards.js";
import { FAULTS, contentOf, firstHalfOf } from "../support/faults.js";
import { DIST, except, filesIn, sending } from "../support/host.js";
import { test } from "../support/offline.js";
import { button, expectBoard, link, open } from "../support/page.js";
import { click, deal } from "../support/playing.js";
import { expect } from "../support/test.js";

test.use({ serviceWorkers: "block" });

const LATER = "later.wasm";

/** Holds a file back until the function that is returned is called. */
function stall(server, file) {
  let resume;
  const resumed = new Promise((resolve) => (resume = resolve));
  server.serve = except(file, (request, response) => resumed.then(() => filesIn(DIST)(request, response)));
  return resume;
}

test("the sentences of the other pages are not in the first download", () => {
  for (const words of ["proved optimal", "A guide to the sliding puzzle"]) {
    expect([contentOf("app_bg.wasm").includes(words), contentOf(LATER).includes(words)], words).toEqual([false, true]);
  }
});

for (const [sign, give] of [
  ["the first move", (page) => click(page, 5)],
  ["pointing at a link to another page", (page) => link(page, "Solver").hover()],
  ["opening the ways to play", (page) => button(page, "Ways to play").click()],
  ["focusing such a link", (page) => link(page, "Stats").focus()],
]) {
  test(`${sign} fetches them`, async ({ page }) => {
    await deal(page);
    await Promise.all([page.waitForRequest(`**/${LATER}`), give(page)]);
  });
}

test("a visit that begins on the solver fetches both modules side by side, each once", async ({ page, server }) => {
  const modules = [];
  page.on("request", (request) => modules.push(...(request.url().match(/(app_bg|later)\.wasm/g) ?? [])));
  const resume = stall(server, "app_bg.wasm");
  await page.goto("#/solve", { waitUntil: "commit" });
  await expect.poll(() => modules).toContain(LATER);
  resume();
  await expect(page.getByTestId("paste")).toBeVisible();
  expect(modules).toEqual(["app_bg.wasm", LATER]);
});

test("whatever befalls them, the page gives the cause, the game goes on, and trying again mends it", async ({ page, server }) => {
  server.serve = except(LATER, sending(""));
  await deal(page);
  await click(page, 5);
  for (const [fault, { handlerFor, words }] of Object.entries(FAULTS)) {
    await test.step(fault, async () => {
      server.serve = except(LATER, handlerFor(LATER));
      await link(page, "Solver").click();
      await expect(page.locator("main")).toContainText(words[0]);
      await link(page, "Play").click();
      await expectBoard(page, after(NINE_MOVES, [13, 9, 5]));
    });
  }
  await link(page, "Solver").click();
  await button(page, "Try again").waitFor();
  server.serve = filesIn(DIST);
  await button(page, "Try again").click();
  await expect(page.getByTestId("paste")).toBeVisible();
});

test("a bad copy that the browser may keep for ever does not outlast trying again", async ({ page, server }) => {
  server.serve = except(LATER, (request, response) => {
    server.serve = filesIn(DIST);
    response.setHeader("cache-control", "max-age=31536000, immutable");
    sending(firstHalfOf(LATER))(request, response);
  });
  await page.goto(`#/solve?board=${NINE_MOVES}&lang=zh`);
  await expect(page.locator("main")).toContainText("不完整");
  await button(page, "重试").click();
  await expectBoard(page, NINE_MOVES);
});

test("a download that stalls is reported, and the page opens when it arrives", async ({ page, server }) => {
  const resume = stall(server, LATER);
  await page.clock.install();
  await open(page, "#/play");
  await link(page, "Solver").click();
  await expect(page.locator("main")).toContainText("Downloading this page");
  await page.clock.fastForward("01:00");
  await expect(page.locator("main")).toContainText("still downloading");
  resume();
  await expect(page.getByTestId("paste")).toBeVisible();
});
