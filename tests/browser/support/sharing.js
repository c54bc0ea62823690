// The solver's Share menu, and the embedded board.
import { copiedBy } from "./page.js";

export const openShare = (page) => page.locator(".open-share").click();

/** Opens the menu, presses the button of this name, and closes it. Returns what was copied. */
export async function sharedBy(page, name) {
  await openShare(page);
  const copied = await copiedBy(page, name);
  await page.keyboard.press("Escape");
  return copied;
}

/** Opens an embedded board as a page of its own, and waits until its answer has this status. */
export async function openEmbedded(page, query, status) {
  await page.goto(`#/embed?${query}`);
  await page.locator(`.frame:not(:has(nav)) [data-status=${status}]`).waitFor();
}
