// Coming back to a state of the walk, after a test has pressed something in it.
import { statesOf } from "./states.js";

/** All that a reload keeps, but for pictures. */
const snapshotOf = (page) =>
  page.evaluate(() => ({
    address: location.href,
    behind: navigation.entries()[navigation.currentEntry.index - 1]?.url,
    records: { ...localStorage },
  }));

async function load(page, snapshot) {
  await page.evaluate(({ address, behind, records }) => {
    // The page that is left still saves its game.
    sessionStorage.records = JSON.stringify(records);
    history.pushState(true, "", behind);
    history.pushState(true, "", address);
  }, snapshot);
  await page.reload();
  await page.waitForFunction(() => document.querySelector(".frame:not([aria-busy]):not(:has(.waiting, .job[aria-busy=true]))"));
}

/**
 * Walks through every state on `guide`. In each it calls `visit` with the state's name, and a function that brings `page`, which
 * has a storage of its own, to that state. Two pages are in the same state if `outline` says the same of them.
 */
export async function eachStateAgain(guide, page, outline, visit) {
  await page.addInitScript(() => {
    if (!sessionStorage.records) return;
    localStorage.clear();
    Object.assign(localStorage, JSON.parse(sessionStorage.records));
    sessionStorage.clear();
  });
  await page.goto("");
  const ways = statesOf(page, "en").map(([, reach]) => reach);
  // The latest state that a reload brings back, and the steps since.
  let [start, steps] = [];
  for (const [nth, [name, reach]] of statesOf(guide, "en").entries()) {
    await reach();
    const [snapshot, wanted] = [await snapshotOf(guide), await outline(guide)];
    await load(page, snapshot);
    [start, steps] = (await outline(page)) === wanted ? [snapshot, []] : [start, [...steps, ways[nth]]];
    await visit(name, async () => {
      if ((await outline(page)) === wanted) return;
      await load(page, start);
      for (const step of steps) await step();
    });
  }
}
