// Starts the app, and says what happened if it cannot start or if it crashes.
import init from "./app.js";
import { keepForOffline } from "./pwa.js";
import { report } from "./report.js";

/**
 * @param {"no-wasm" | "not-loaded" | "crashed"} kind
 * @param {unknown} cause
 */
function fail(kind, cause) {
  const panel = document.getElementById("failure");
  if (!panel?.hidden) return;
  const text = panel.querySelector("textarea");
  if (text) text.value = `${report()}\nError: ${cause instanceof Error ? `${cause.message}\n${cause.stack}` : cause}`;
  panel.querySelector(`[data-kind="${kind}"]`)?.removeAttribute("hidden");
  panel.querySelector("button")?.addEventListener("click", () => location.reload());
  panel.hidden = false;
  document.getElementById("app")?.setAttribute("hidden", "");
}

/** A Rust panic ends in a trap. @param {unknown} error */
function failIfTrap(error) {
  if (error instanceof WebAssembly.RuntimeError) fail("crashed", error);
}

if (typeof WebAssembly === "object") {
  addEventListener("error", (event) => failIfTrap(event.error));
  addEventListener("unhandledrejection", (event) => failIfTrap(event.reason));
  init().then(keepForOffline, (/** @type {unknown} */ error) => {
    failIfTrap(error);
    fail(error instanceof WebAssembly.CompileError ? "no-wasm" : "not-loaded", error);
  });
} else {
  fail("no-wasm", "WebAssembly is absent");
}
