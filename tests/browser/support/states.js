// Every page, in each state that looks different.
import { NINE_MOVES, dataFile, published } from "./boards.js";
import { levelsWon, manyResults, storeResults } from "./history.js";
import { open, reload, store } from "./page.js";
import {
  blankPicture, choosePicture, clearPictures, correctTo, expectReading, expectRemembered, numberedPicture, piecesPicture, swapCells,
} from "./pictures.js";
import { hintToTheEnd } from "./playing.js";
import { openEmbedded } from "./sharing.js";
import { solve, toTheEnd } from "./solving.js";

/** Each one's name, with the way to it from the one before. */
export function statesOf(page, lang) {
  const part = (id) => page.getByTestId(id);
  const visit = async (route, selector) => {
    await open(page, `${route}${route.includes("?") ? "&" : "?"}lang=${lang}`);
    await page.locator(selector).first().waitFor();
  };
  const fold = (nth) => page.locator(".folds > details > summary").nth(nth).click();
  const unfoldAll = async () => {
    for (const summary of await page.locator("main details:not([open]) summary").all().then((all) => all.reverse())) await summary.click();
  };
  const job = async (name) => {
    await page.locator(`.classroom nav [href$=${name}]`).click();
    await page.locator(`.classroom nav [href$=${name}][aria-current]`).waitFor();
  };
  const start = async () => {
    await part("solve").click();
    await page.locator("[data-testid=result][data-status=optimal]").waitFor();
  };
  const proposeAfresh = async () => {
    await clearPictures(page);
    await choosePicture(page, await piecesPicture(page, "1 2 3/4 6 9/7 8 0"));
  };
  const confirm = async () => {
    await correctTo(page, [0, 1, 2, 3, 5, 8, 6, 7, 4]);
    await part("solve").click();
    await page.locator(".instruction .piece").first().waitFor();
    // The picture is remembered a moment after its steps show, and the next states depend on it.
    await expectRemembered(page, 1);
  };

  return Object.entries({
    "stats, empty": () => visit("#/stats", ".stats"),
    "game, first visit": () => visit("#/play", ".play"),
    "game": () => part("hint").click(),
    "settings": () => page.locator(".open-settings").click(),
    "menu": async () => {
      await page.keyboard.press("Escape");
      await page.locator(".open-menu").click();
    },
    "sizes": async () => {
      await page.keyboard.press("Escape");
      await page.locator(".open-sizes").click();
    },
    "levels": async () => {
      await page.keyboard.press("Escape");
      await page.locator(".open-ways").click();
    },
    "calendar": async () => {
      await page.locator(".sheet .choices button").nth(1).click();
      await page.locator(".calendar").waitFor();
    },
    "pictures": () => page.locator(".sheet .choices button").nth(2).click(),
    "game, paused, with a picture": async () => {
      await page.locator(".pictures button").nth(1).click();
      await page.keyboard.press("Escape");
      await page.locator(".time button").click();
    },
    "win": async () => {
      await page.locator(".cover button").click();
      await hintToTheEnd(page);
    },
    "review": async () => {
      await part("open-review").click();
      await page.locator("[data-distances]").waitFor();
    },
    "daily win": async () => {
      await page.locator("nav a").first().click();
      await page.locator(".pick a").click();
      await page.locator("[data-testid=solved]").waitFor({ state: "detached" });
      await hintToTheEnd(page);
      await page.locator(".win .stars").waitFor();
    },
    "unfinished games": async () => {
      await visit("#/play?board=8,6,7/2,5,4/3,0,1", "[data-tiles^='8 6 7']");
      await part("hint").click();
      await page.locator(".pick a").click();
      await page.locator(".open-menu").click();
      await page.locator(".open-shelf").click();
    },
    "unfinished games, with a deleted one": () => page.locator(".shelf .square").first().click(),
    "game, bad link": async () => {
      await page.keyboard.press("Escape");
      await visit("#/play?board=2,1,3,4,5,6,7,8,0", ".pick .notice");
    },
    "blind": async () => {
      await visit("#/play?variant=blind&size=3", ".caption strong");
      await part("hint").click();
    },
    "snail": () => visit("#/play?variant=snail&size=5", ".caption .goal"),
    "the solver's warning": async () => {
      await page.locator(".open-menu").click();
      await page.locator(".ask-solver").click();
    },
    "game, on a return": async () => {
      await page.keyboard.press("Escape");
      await storeResults(page, levelsWon(9));
      await visit("#/play?size=5", "[data-testid=continue]");
    },
    "level": async () => {
      await part("continue").click();
      await page.locator(".caption .restart").waitFor({ state: "attached" });
      await page.keyboard.press("ArrowDown");
    },
    "a chapter's last win": () => hintToTheEnd(page),
    "levels, with a chapter finished": () => page.locator(".open-ways").click(),
    "framing a photo": async () => {
      await page.locator(".sheet .choices button").nth(2).click();
      await page.locator(".sheet input[type=file]").setInputFiles(await blankPicture(page));
      await page.locator(".crop").waitFor();
    },

    "solver, empty": () => visit("#/solve", ".solve"),
    "solver, wrong tiles": () => part("paste").fill("1 1 1 2 2 2 3 3 0"),
    "solver, unsolvable": async () => {
      await part("paste").fill("14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3");
      await page.locator(".result summary").click();
    },
    "solver, correcting a tile": () => part("tile-5").click(),
    "solver, choosing a goal": () => page.locator(".goal-badge").click(),
    "solver, stopped": async () => {
      await page.keyboard.press("Escape");
      await solve(page, published("korf_felner50")[0].board, 400);
      await page.locator(".unproved summary").click();
    },
    "solver, back from the steps": () => page.goBack(),
    "solver, following": () => solve(page, NINE_MOVES),
    "solver, at the end of the steps by hand": async () => {
      await page.locator(".detours [aria-pressed]").click();
      await toTheEnd(page);
    },
    "solver, checking moves": async () => {
      await fold(1);
      await page.locator(".folds textarea").fill("13 9 1");
    },
    "solver, details": () => fold(2),
    "solver, sharing": () => page.locator(".open-share").click(),
    "solver, a question": async () => {
      await page.keyboard.press("Escape");
      await page.goBack();
      await part("paste").fill("0 1 2/3 4 5/6 7 8\n8 6 7/2 5 4/3 0 1");
    },
    "classroom, a list": async () => {
      await part("paste").fill("1a,123456708,1\n1b,123406758,4\n2,213456780,\n3,123456778,\n4,12345678,");
      await part("list-row").first().waitFor();
      await start();
    },
    "classroom, a row's steps": () => part("list-row").nth(1).click(),
    "classroom, compared": async () => {
      await page.keyboard.press("Escape");
      await job("compare");
      await start();
      await unfoldAll();
    },
    "classroom, one board compared": async () => {
      await visit(`#/class?view=compare&board=${NINE_MOVES}`, ".log-chart");
      await page.locator("[data-testid=result][data-status=optimal]").waitFor();
    },
    "classroom, marks": async () => {
      await job("mark");
      await part("paste").fill(`${lang === "zh" ? "编号,棋盘,解法" : "id,board,solution"}\nAl,123406758,5 8\nBo,123406758,5 7 7 8\nCy,123406758,?\nDi,213456780,-1`);
      await start();
    },
    "classroom, a mistake": async () => {
      await part("list-row").nth(1).click();
      await part("next").waitFor();
    },
    "classroom, a set": async () => {
      await page.keyboard.press("Escape");
      await job("set");
      await start();
    },
    "classroom, a trace": async () => {
      await job("trace");
      await part("next").click();
    },

    "solver, no board in a picture": async () => {
      await visit("#/solve", ".solve");
      await choosePicture(page, await blankPicture(page), "failed");
    },
    "solver, checking a reading": async () => choosePicture(page, await numberedPicture(page, NINE_MOVES)),
    "solver, placing corners": () => page.locator(".corrections > button").last().click(),
    "solver, proposing a picture": proposeAfresh,
    "solver, a pinned piece": async () => {
      await swapCells(page, 0, 1);
      await expectReading(page, "read");
      await swapCells(page, 1);
    },
    "solver, choosing the gap": async () => {
      await page.locator(".answers .square").click();
      await page.locator(".corrections > button").first().click();
    },
    "solver, steps with pieces": async () => {
      await page.locator(".corrections > button").click();
      await confirm();
    },
    "solver, a remembered picture": async () => {
      // A page that comes back to the last state by a reload has not stored its pictures.
      await proposeAfresh();
      await confirm();
      await choosePicture(page, await piecesPicture(page, "1 2 3/4 6 0/7 8 9"));
      await page.locator(".result .aside").waitFor();
    },
    "solver, the remembered pictures": async () => {
      await page.goBack();
      await page.locator(".open-memories").click();
    },
    "solver, a removed picture": () => page.locator(".memories .square").click(),

    "review, in taps": () => visit("#/review?board=1,2,3/4,5,6/0,7,8&moves=LRL2&metric=taps", "[data-distances]"),
    "embedded": () => openEmbedded(page, `board=283164705&goal=snail&lang=${lang}`, "optimal"),
    "embedded, unsolvable": () => openEmbedded(page, `board=213456780&lang=${lang}`, "unsolvable"),

    "guide": async () => {
      await visit("#/guide", ".guide");
      await unfoldAll();
    },
    "stats, with a notice and a deleted game": async () => {
      await storeResults(page, manyResults(40));
      await store(page, { ...JSON.parse(dataFile("saves/v1-storage.json")), "fifteen.settings": "{" });
      await reload(page);
      await visit("#/stats", ".games table");
      await page.locator(".games button.square").first().click();
    },
  });
}

/** Goes through them in one language, and calls `look` with each one's name. */
export async function eachState(page, lang, look) {
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const [name, reach] of statesOf(page, lang)) {
    await reach();
    await look(name);
  }
}
