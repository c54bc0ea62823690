// The smoke test in other engines. Playwright drives only its own builds of them, so this speaks WebDriver.
import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { NINE_MOVES, after, isSolved, movable, published } from "./support/boards.js";
import { host } from "./support/host.js";
import { numberedPicture, piecesPicture, storedPictures } from "./support/pictures.js";

const firefox = execSync("command -v firefox-esr || command -v firefox").toString().trim();
const ENGINES = [
  ["Firefox", "geckodriver", { "moz:firefoxOptions": { binary: firefox, args: ["-headless"] } }],
  ["WebKitGTK", "WebKitWebDriver", {}],
];

/** Tries until `attempt` gives something. */
async function until(attempt, seconds = 30) {
  const deadline = Date.now() + 1000 * seconds;
  for (;;) {
    const [{ value, reason }] = await Promise.allSettled([attempt()]);
    if (value) return value;
    if (Date.now() > deadline) throw new Error(`Never came true: ${attempt}`, { cause: reason });
    await sleep(100);
  }
}

async function startBrowser(context, driver, capabilities) {
  const free = await host();
  free.close();
  const server = spawn(driver, [`--port=${new URL(free.url).port}`], { stdio: "ignore" });
  let session = "";
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`${free.url}${session}${path}`, { method, headers: { "content-type": "application/json" }, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  context.after(() => send("", undefined, "DELETE").finally(() => server.kill()));
  await until(() => send("status"));
  const started = await send("session", { capabilities: { alwaysMatch: capabilities } });
  session = `session/${started.sessionId}`;
  context.diagnostic(`${started.capabilities.browserName} ${started.capabilities.browserVersion}`);

  const element = async (selector) => `/element/${Object.values(await until(() => send("/element", { using: "css selector", value: selector })))[0]}`;
  return {
    send,
    click: async (selector) => send(`${await element(selector)}/click`, {}),
    /** As Playwright's, for a function that gives a promise. */
    evaluate: (script, argument) => send("/execute/async", { script: `(${script})(arguments[0]).then(arguments[1])`, args: [argument] }),
    attribute: async (id, name) => send(`${await element(`[data-testid=${id}]`)}/attribute/${name}`),
  };
}

/** Runs in the page. */
async function choose(base64) {
  const transfer = new DataTransfer();
  transfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], "board.png", { type: "image/png" }));
  const input = document.querySelector("[data-testid=picture-file]");
  input.files = transfer.files;
  input.dispatchEvent(new Event("change", { bubbles: true }));
}

/** Runs in the page. Gives the area of the game's square board that side, and measures the board's well. */
async function wellIn(side) {
  const board = document.querySelector("[data-testid=board]");
  Object.assign(board.closest(".board-area").style, { width: `${side}px`, height: `${side}px` });
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  return board.querySelector(".well").clientWidth;
}

for (const [name, driver, capabilities] of ENGINES) {
  test(`${name}: play, reload, and solve a hard board`, async (context) => {
    const site = await host();
    context.after(site.close);
    const { send, click, attribute, evaluate } = await startBrowser(context, driver, capabilities);

    await send("/url", { url: `${site.url}?lang=en` });
    const start = await attribute("board", "data-tiles");
    const [tile] = movable(start);
    await click(`[data-testid=tile-${tile}]`);
    await until(async () => (await attribute("board", "data-tiles")) === after(start, [tile]));
    await send("/refresh", {});
    assert.equal(await attribute("board", "data-tiles"), after(start, [tile]));
    const cells = start.split("/").length;
    for (const side of [300, 150]) assert.equal(await evaluate(wellIn, side), Math.round((side * cells) / (cells + 0.3)));

    const [{ board, fewest }] = published("antipodes17");
    await send("/url", { url: `${site.url}?lang=en#/solve?board=${encodeURIComponent(board)}` });
    await click("[data-testid=solve]");
    const began = Date.now();
    await until(async () => {
      const status = await attribute("result", "data-status");
      // How far one budget goes depends on the machine, so press Keep searching.
      if (status === "unproved") await click(".bounds button");
      return status === "optimal";
    }, 180);
    context.diagnostic(`proved in ${Date.now() - began} ms`);
    const solution = (await attribute("result", "data-solution")).split(" ").map(Number);
    assert.deepEqual([solution.length, isSolved(after(board, solution))], [fewest, true]);
  });

  test(`${name}: read numbers, put pieces together, and know their picture again`, async (context) => {
    const site = await host();
    context.after(site.close);
    const browser = await startBrowser(context, driver, capabilities);
    const { send, click, attribute, evaluate } = browser;
    const read = async (picture, expected) => {
      await evaluate(choose, (await picture).buffer.toString("base64"));
      await until(async () => (await attribute("reading", "data-tiles")) === expected);
    };
    const solvedBy = (tiles) => until(async () => (await attribute("result", "data-solution")) === tiles);

    await send("/url", { url: `${site.url}?lang=en#/solve` });
    await attribute("picture-file", "type");
    await read(numberedPicture(browser, NINE_MOVES), NINE_MOVES);
    await read(piecesPicture(browser, "1 2 3/4 6 9/7 8 0"), "1 2 3/4 6 9/7 8 0");
    await click("[data-testid=solve]");
    await solvedBy("9 6");
    await until(async () => (await storedPictures(browser, "remembered.")).length === 1);
    await read(piecesPicture(browser, "0 1 3/4 2 6/7 8 9"), "0 1 3/4 2 6/7 8 9");
    await solvedBy("1 2");
  });
}
