// Playwright's `test`, with dist/ served at `baseURL`. Any script error or breach of the content policy fails it.
import { test as base, expect } from "@playwright/test";
import { host } from "./host.js";

export { expect };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await host();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  faults: [
    async ({ context }, use) => {
      const faults = [];
      context.on("weberror", (fault) => faults.push(String(fault.error())));
      context.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});
