// Backup files, and the browser's store of pictures.
import { readFile } from "node:fs/promises";
import { button } from "./page.js";

export async function exported(page, name = "Export everything") {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await download.path(), "utf8");
}

/** Adds `more` to the stored pictures, and returns them all. Both are base64 by key. */
export function picturesIn(page, more = {}) {
  return page.evaluate(async (more) => {
    const answer = (request) => new Promise((answered) => (request.onsuccess = () => answered(request.result)));
    const opening = indexedDB.open("fifteen", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("pictures");
    const database = await answer(opening);
    const store = database.transaction("pictures", "readwrite").objectStore("pictures");
    for (const [key, base64] of Object.entries(more)) store.put(Uint8Array.fromBase64(base64).buffer, key);
    const [keys, pictures] = await Promise.all([store.getAllKeys(), store.getAll()].map(answer));
    database.close();
    return Object.fromEntries(keys.map((key, nth) => [key, new Uint8Array(pictures[nth]).toBase64()]));
  }, more);
}
