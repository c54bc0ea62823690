// A page that the browser translates keeps up with the app, and stays translated.
import { NINE_MOVES, after } from "../support/boards.js";
import { expectBoard, open } from "../support/page.js";
import { click, deal } from "../support/playing.js";
import { openAndSolve, toTheEnd } from "../support/solving.js";
import { eachState } from "../support/states.js";
import { expect, test } from "../support/test.js";
import { MANNERS, translateIntoCapitals } from "../support/translator.js";

for (const manner of MANNERS) {
  test.describe(`under a translator that ${manner}`, () => {
    test.beforeEach(({ page }) => translateIntoCapitals(page, manner));

    test("a solution's instruction agrees with the board", async ({ page }) => {
      await openAndSolve(page, NINE_MOVES);
      const instruction = page.locator(".instruction");
      await expect(instruction).toHaveText("SLIDE 13, 9 AND 5 DOWN");
      await page.getByTestId("next").click();
      await expectBoard(page, after(NINE_MOVES, [13, 9, 5]));
      await expect(instruction).toHaveText("SLIDE 1 AND 2 LEFT");
      await page.getByTestId("next").click();
      await expect(instruction).toHaveText("SLIDE 3 AND 7 UP");
      await toTheEnd(page);
      await expect(instruction).toHaveText("SOLVED!");
    });

    test("the game counts its moves", async ({ page }) => {
      await deal(page);
      await expect(page.getByTestId("undo")).toContainText("UNDO");
      await click(page, 5);
      await expect(page.getByTestId("moves")).toHaveText("3");
      await click(page, 2);
      await expect(page.getByTestId("moves")).toHaveText("5");
    });

    test("when every text changes at once, none is lost, doubled or left behind", async ({ page, context }) => {
      const untranslated = await context.newPage();
      await open(untranslated, "#/guide?lang=zh");
      const expected = await untranslated.locator("main").textContent();
      await untranslated.close();

      await open(page, "#/guide?lang=en");
      await expect(page.locator("header nav")).toContainText("GUIDE");
      await open(page, "#/guide?lang=zh");
      await expect(page.locator("main")).toHaveText(expected.toUpperCase());
    });
  });
}

test("no page or state crashes under a translator", async ({ page }) => {
  await translateIntoCapitals(page, "merges texts");
  await eachState(page, "en", (state) => expect(page.locator("#failure"), state).toBeHidden());
});
