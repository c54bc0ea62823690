// "Found a problem?" It reads the page rather than the app, so that it still works after a crash.

/** @returns {string} */
export function report() {
  const shown = document.querySelectorAll(".notices, .counters, .caption, .win, .result, .notes, .follower, .lead");
  const result = document.querySelector("[data-testid=result]");
  const lines = {
    Version: document.querySelector("meta[name=version]")?.getAttribute("content"),
    Browser: `${navigator.userAgent}; ${innerWidth}×${innerHeight}; ${navigator.hardwareConcurrency} cores`,
    Page: location.hash,
    Board: document.querySelector("[data-testid=board]")?.getAttribute("data-tiles"),
    Pasted: /** @type {HTMLTextAreaElement | null} */ (document.querySelector("[data-testid=paste]"))?.value.slice(0, 1000),
    Solution: result?.getAttribute("data-solution"),
    Shown: [...shown].map((part) => /** @type {HTMLElement} */ (part).innerText.replace(/\s+/g, " ").trim()).filter(Boolean).join(" | "),
  };
  return Object.entries(lines).flatMap(([name, value]) => (value ? [`${name}: ${value}`] : [])).join("\n");
}
