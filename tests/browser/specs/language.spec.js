import { boardOf, button, expectBoard, open, reload } from "../support/page.js";
import { click, deal } from "../support/playing.js";
import { eachState } from "../support/states.js";
import { expect, test } from "../support/test.js";

async function expectLanguage(page, tag, title) {
  await expect(page.locator("html")).toHaveAttribute("lang", tag);
  await expect(page).toHaveTitle(title);
}

test("the switch changes the language and keeps the game", async ({ page }) => {
  await deal(page);
  await click(page, 5);
  const board = await boardOf(page);
  await button(page, "中文").click();
  await reload(page);
  await expectLanguage(page, "zh-Hans", /数字华容道/);
  await expectBoard(page, board);
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("Chinese comes first, and a link overrules it", async ({ page }) => {
    await open(page, "#/solve");
    await expectLanguage(page, "zh-Hans", "求解 · 数字华容道");
    await open(page, "#/solve&lang=en");
    await expectLanguage(page, "en", /^Solver · Fifteen/);
  });
});

test("no English is left on a Chinese page", async ({ page }) => {
  const NAMES = /English|Korf|Schultze|IDA|CSV|WASD|uuurrddrd|<iframe .*<\/iframe>/g;
  await eachState(page, "zh", async (state) => {
    const text = await page.locator("#app").evaluate((app) =>
      [app.innerText, ...[...app.querySelectorAll("*")].flatMap((part) => [part.ariaLabel, part.title])].join(" "));
    expect.soft(text.replace(NAMES, "").match(/[A-Za-z]{3,}/g), state).toBeNull();
  });
});

test("going Back to a link that chose a language does not undo a later choice", async ({ page }) => {
  await open(page, "#/guide?lang=zh");
  await page.locator("header nav a").last().click();
  await button(page, "English").click();
  await page.goBack();
  await expectLanguage(page, "en", /^Guide/);
});
