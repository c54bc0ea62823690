// The solver's Share menu.
import { copiedBy } from "./page.js";

export const openShare = (page) => page.locator(".open-share").click();

/** Opens the menu, presses the button of this name, and closes it. Returns what was copied. */
export async function sharedBy(page, name) {
  await openShare(page);
  const copied = await copiedBy(page, name);
  await page.keyboard.press("Escape");
  return copied;
}
