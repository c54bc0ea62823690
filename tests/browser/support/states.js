// Every page, in each state that looks different.
import { NINE_MOVES, dataFile, published } from "./boards.js";
import { manyResults, storeResults } from "./history.js";
import { open, reload, store } from "./page.js";
import { blankPicture, choosePicture, numberedPicture, piecesPicture, swapCells } from "./pictures.js";
import { hintToTheEnd } from "./playing.js";
import { openEmbedded } from "./sharing.js";
import { solve, toTheEnd } from "./solving.js";

/** Goes through them in one language, and calls `look` with each one's name. */
export async function eachState(page, lang, look) {
  const part = (id) => page.getByTestId(id);
  const visit = async (route, selector) => {
    await open(page, `${route}${route.includes("?") ? "&" : "?"}lang=${lang}`);
    await page.locator(selector).first().waitFor();
  };
  const unfoldAll = async () => {
    for (const summary of await page.locator("main details:not([open]) summary").all().then((all) => all.reverse())) await summary.click();
  };
  await page.emulateMedia({ reducedMotion: "reduce" });

  await visit("#/stats", ".stats");
  await look("stats, empty");
  await visit("#/play", ".play");
  await look("game, first visit");
  await part("hint").click();
  await look("game");
  await page.locator(".open-settings").click();
  await look("settings");
  await page.keyboard.press("Escape");
  await page.locator(".open-more").click();
  for (const [nth, name] of ["levels", "calendar", "sizes", "pictures"].entries()) {
    await page.locator(".sheet .choices button").nth(nth).click();
    await look(name);
  }
  await page.locator(".pictures button").nth(1).click();
  await page.keyboard.press("Escape");
  await page.locator(".time button").click();
  await look("game, paused, with a picture");
  await page.locator(".cover button").click();
  await hintToTheEnd(page);
  await look("win");
  await part("open-review").click();
  await page.locator("[data-distances]").waitFor();
  await look("review");
  await page.locator("nav a").first().click();
  await page.locator(".pick a").click();
  await page.locator("[data-testid=solved]").waitFor({ state: "detached" });
  await hintToTheEnd(page);
  await page.locator(".win .stars").waitFor();
  await look("daily win");
  await visit("#/play?board=8,6,7/2,5,4/3,0,1", "[data-tiles^='8 6 7']");
  await part("hint").click();
  await page.locator(".pick a").click();
  await page.locator(".open-shelf").click();
  await look("unfinished games");
  await page.locator(".shelf .square").first().click();
  await look("unfinished games, with a deleted one");
  await page.keyboard.press("Escape");
  await visit("#/play?board=2,1,3,4,5,6,7,8,0", ".pick .notice");
  await look("game, bad link");

  await visit("#/solve", ".solve");
  await look("solver, empty");
  await part("paste").fill("1 1 1 2 2 2 3 3 0");
  await look("solver, wrong tiles");
  await part("paste").fill("14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3");
  await page.locator(".result summary").click();
  await look("solver, unsolvable");
  await part("tile-5").click();
  await look("solver, correcting a tile");
  await page.locator(".goal-badge").click();
  await look("solver, choosing a goal");
  await page.keyboard.press("Escape");
  await solve(page, published("korf_felner50")[0].board, 400);
  await page.locator(".unproved summary").click();
  await look("solver, stopped");
  await page.goBack();
  await look("solver, back from the steps");
  await solve(page, NINE_MOVES);
  await look("solver, following");
  const fold = (nth) => page.locator(".folds > details > summary").nth(nth).click();
  await page.locator(".detours [aria-pressed]").click();
  await toTheEnd(page);
  await look("solver, at the end of the steps by hand");
  await fold(1);
  await page.locator(".folds textarea").fill("13 9 1");
  await look("solver, checking moves");
  await fold(2);
  await page.locator(".compare .headline button").click();
  await page.locator(".comparison tr:last-child td:last-child", { hasText: "ms" }).waitFor();
  await look("solver, proved and compared");
  await page.locator(".open-share").click();
  await look("solver, sharing");
  await page.keyboard.press("Escape");
  await page.goBack();
  await part("paste").fill("0 1 2/3 4 5/6 7 8\n8 6 7/2 5 4/3 0 1");
  await look("solver, a question");
  await part("paste").fill("1a,123456708,1\n1b,123406758,4\n2,213456780,\n3,123456778,\n4,12345678,");
  await part("solve").click();
  await page.locator("[data-testid=result][data-status=optimal]").waitFor();
  await look("solver, a list");
  await part("list-row").nth(1).click();
  await look("solver, a row's steps");
  await page.keyboard.press("Escape");

  await choosePicture(page, await blankPicture(page), "failed");
  await look("solver, no board in a picture");
  await choosePicture(page, await numberedPicture(page, NINE_MOVES));
  await look("solver, checking a reading");
  await page.locator(".corrections > button").last().click();
  await look("solver, placing corners");
  await choosePicture(page, await piecesPicture(page, "1 2 3/4 6 9/7 8 0"));
  await swapCells(page, 8, 5, 5, 4);
  await look("solver, arranging pieces");
  await part("solve").click();
  await page.locator(".instruction .piece").first().waitFor();
  await look("solver, steps with pieces");

  await openEmbedded(page, `board=283164705&goal=snail&lang=${lang}`, "optimal");
  await look("embedded");
  await openEmbedded(page, `board=213456780&lang=${lang}`, "unsolvable");
  await look("embedded, unsolvable");

  await visit("#/guide", ".guide");
  await unfoldAll();
  await look("guide");
  await storeResults(page, manyResults(40));
  await store(page, { ...JSON.parse(dataFile("saves/v1-storage.json")), "fifteen.settings": "{" });
  await reload(page);
  await visit("#/stats", ".games table");
  await page.locator(".games button.square").first().click();
  await look("stats, with a notice and a deleted game");
}
