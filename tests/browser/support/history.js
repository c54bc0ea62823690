/** Stores results as an earlier visit would have, one a minute. Reload the page to see them. */
export function storeResults(page, results) {
  return page.evaluate((results) => {
    for (const [nth, { size = 4, moves, ms, helped = false, from = "shuffle" }] of results.entries()) {
      const id = (nth + 1).toString(16).padStart(16, "0");
      const stages = Array.from({ length: size - 1 }, (_, stage) => (stage ? [0, 0] : [moves, ms]));
      const record = { v: 1, id, from, size, at: 1_790_000_000_000 + nth * 60_000, moves, ms, helped, stages };
      localStorage.setItem(`fifteen.won.${id}`, JSON.stringify(record));
      localStorage.removeItem(`fifteen.bests.${size}x${size}`);
    }
    localStorage.removeItem("fifteen.streak");
  }, results);
}

export const manyResults = (count) =>
  Array.from({ length: count }, (_, nth) => ({ moves: 90 + ((nth * 37) % 70), ms: Math.round(40_000 + ((nth * 7919) % 30_000) + 60_000 * (1 - nth / count)) }));

/** The first levels, each won with one star. */
export const levelsWon = (count) => Array.from({ length: count }, (_, nth) => ({ from: `level ${nth + 1}`, moves: 500, ms: 60_000 }));
