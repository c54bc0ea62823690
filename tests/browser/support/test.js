// Playwright's `test`, with dist/ served at `baseURL`.
import { test as base } from "@playwright/test";
import { host } from "./host.js";

export { expect } from "@playwright/test";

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
});
