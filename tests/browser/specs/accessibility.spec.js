import AxeBuilder from "@axe-core/playwright";
import { NINE_MOVES } from "../support/boards.js";
import { open } from "../support/page.js";
import { deal, press } from "../support/playing.js";
import { eachState } from "../support/states.js";
import { expect, test } from "../support/test.js";

for (const [colorScheme, lang, width] of [["light", "en", 1280], ["dark", "en", 360], ["light", "zh", 360], ["dark", "zh", 1280]]) {
  test(`axe finds nothing: ${colorScheme}, ${lang}, ${width} pixels`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 740 });
    await eachState(page, lang, async (state) => {
      // Preloading would fetch the style sheet in a way that the content policy does not expect.
      const { violations } = await new AxeBuilder({ page }).options({ preload: false, rules: { "target-size": { enabled: true } } }).analyze();
      expect.soft(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)), state).toEqual([]);
    });
  });
}

test("the board reads by rows; moves, hints and the win are announced, and the clock is not", async ({ page }) => {
  await deal(page);
  const rows = page.getByRole("grid", { name: "4×4 board" }).getByRole("row");
  for (const [nth, name] of NINE_MOVES.replace("/0", "/gap").split("/").entries()) await expect(rows.nth(nth)).toHaveAccessibleName(name);
  const status = page.locator(".play > [role=status]");
  await press(page, "ArrowDown");
  await expect(status).toHaveText("13 down. 1 move.");
  await press(page, "h");
  await expect(status).toHaveText(/2 moves. Bring 1 home/);
  await press(page, "z", ..."ssaawwaw");
  await expect(status).toHaveText(/You won, in 9 moves/);
  expect(await page.getByTestId("time").evaluate((time) => time.closest("[role=status], [role=alert], [aria-live]"))).toBeNull();
});

test("the solver works by keyboard alone, with the focus always visible", async ({ page }) => {
  const tabTo = async (name) => {
    for (let stops = 0; stops < 60; stops++) {
      await press(page, "Tab");
      const [label, outline] = await page.locator(":focus").evaluate((part) => [part.ariaLabel ?? part.textContent, getComputedStyle(part).outlineStyle]);
      expect(outline, label).toBe("solid");
      if (label === name) return press(page, "Enter");
    }
    throw new Error(`Tab never reached ${name}`);
  };
  await open(page, "#/play");
  await tabTo("Solver");
  await expect(page.locator("main")).toBeFocused();
  await tabTo("Example");
  await press(page, "Shift+Tab", "Shift+Tab", "Enter");
  await expect(page.getByRole("status").filter({ hasText: "9 moves, proved optimal" })).toHaveCount(1);
  await press(page, "ArrowRight");
  await expect(page.locator(".instruction")).toHaveText("Slide 1 and 2 left");
});

test("in forced colours a tile keeps its edge, and one at home its peg", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await deal(page);
  const face = page.getByTestId("tile-4").locator("span");
  await expect(face).toHaveCSS("border-top-style", "solid");
  expect(await face.evaluate((face) => getComputedStyle(face, "::before").borderTopStyle)).toBe("solid");
});
