import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DIST } from "../support/host.js";
import { link, open, reload, untilKeptOffline } from "../support/page.js";
import { releaseIn } from "../support/releases.js";
import { expect, test } from "../support/test.js";

/** The fonts in which the browser has drawn an element's text: true for each that the app brought. */
async function shippedFontsOf(page, selector) {
  const devtools = await page.context().newCDPSession(page);
  const { root } = await devtools.send("DOM.getDocument");
  await devtools.send("CSS.enable");
  const { nodeId } = await devtools.send("DOM.querySelector", { nodeId: root.nodeId, selector });
  return (await devtools.send("CSS.getPlatformFontsForNode", { nodeId })).fonts.map((font) => font.isCustomFont);
}

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("tiles and headings are in the shipped typeface, offline too, and it comes with its licence", async ({ page, context }) => {
    await open(page, "#/play");
    await expect.poll(() => shippedFontsOf(page, ".tile span")).toEqual([true]);
    await untilKeptOffline(page);
    await context.setOffline(true);
    await reload(page);
    await link(page, "Guide").click();
    await page.locator(".guide h1").waitFor();
    await expect.poll(() => shippedFontsOf(page, ".guide h1")).toEqual([true]);
    expect(readFileSync(join(DIST, releaseIn(DIST), "fonts/OFL.txt"), "utf8")).toContain("SIL OPEN FONT LICENSE");
  });
});

test("the counters' digits are all as wide", async ({ page }) => {
  await open(page, "#/play");
  const widths = await page.getByTestId("moves").evaluate((counter) =>
    [..."0123456789"].map((digit) => counter.appendChild(Object.assign(document.createElement("span"), { textContent: digit })).offsetWidth));
  expect(Math.max(...widths) - Math.min(...widths)).toBeLessThanOrEqual(1);
});

test("a typeface that comes late holds nothing up, and changes nothing", async ({ page }) => {
  let opened;
  const isOpen = new Promise((resolve) => (opened = resolve));
  await page.route("**/*.woff2", (route) => isOpen.then(() => route.continue()));
  await page.goto("#/guide", { waitUntil: "commit" });
  await page.locator(".guide h1").waitFor();
  await page.waitForTimeout(300);
  opened();
  await page.waitForLoadState("networkidle");
  expect(await shippedFontsOf(page, ".guide h1")).toEqual([false]);
});
