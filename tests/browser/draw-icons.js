// Draws the PNG icons from assets/icons/icon.svg. Run it with `node` after changing that file.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";

const icon = (name) => fileURLToPath(new URL(`../../assets/icons/${name}`, import.meta.url));
const browser = await chromium.launch(launchOptions);
// The system crops the last two, so they fill their corners and keep a margin.
for (const [name, side, margin] of [["icon-192", 192, 0], ["icon-512", 512, 0], ["maskable-512", 512, 15], ["apple-touch-icon", 180, 4]]) {
  const page = await browser.newPage({ viewport: { width: side, height: side } });
  const style = `margin: ${margin}vw; line-height: 0; background: ${margin ? "#6f4020" : "none"}`;
  await page.setContent(`<body style="${style}">${readFileSync(icon("icon.svg"))}`);
  await page.screenshot({ path: icon(`${name}.png`), omitBackground: !margin });
}
await browser.close();
