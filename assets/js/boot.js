// Starts the app, and says why if it cannot start or if it crashes. Any other file may be the one that
// failed, so this is a classic script that needs none of them. Its syntax is old enough for the browsers
// that it has to turn away.
"use strict";

/**
 * The bytes in each file that starting needs. scripts/lib/package fills it in.
 * @type {Record<string, string>}
 */
const SIZES = {};

const BOOT_URL = /** @type {HTMLScriptElement} */ (document.currentScript).src;

/** Such a visit stores nothing. The app starts afresh if the address goes from one kind to the other. */
const IS_EMBEDDED = /^#\/embed\/*([?&]|$)/.test(location.hash);

/** After this the page says that it is still downloading, and goes on waiting. */
const SLOW_AFTER_MS = 20000;

/** `(func (param externref) (result v128) (i8x16.splat (i32.const 0)))`: the newest features of the build. */
const FEATURE_PROBE = new Uint8Array([
  ...[0, 97, 115, 109, 1, 0, 0, 0],
  ...[1, 6, 1, 96, 1, 111, 1, 123],
  ...[3, 2, 1, 0],
  ...[10, 8, 1, 6, 0, 65, 0, 253, 15, 11],
]);

/**
 * @typedef {object} Cause
 * @property {string} kind The `data-kind` of its sentences in index.html.
 * @property {string} [file]
 */

// report.js and pwa.js replace these with better ones, if they arrive.
let describePage = () => `Version: ${BOOT_URL.split("/").slice(-2)[0]}\nBrowser: ${navigator.userAgent}`;
/** @type {() => unknown} */
let reloadPage = () => location.reload();

let hasFailed = false;

/** @param {string} selector */
const partOfPage = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * @param {Cause} cause
 * @param {unknown} error
 */
function showPanel({ kind, file = "" }, error) {
  const details = error instanceof Error ? `${error.message}\n${error.stack}` : error;
  const report = /** @type {HTMLTextAreaElement} */ (partOfPage("#failure textarea"));
  report.value = `${describePage()}\nCause: ${kind} ${file}\nError: ${details}`;
  for (const sentences of document.querySelectorAll("#failure [data-kind]")) {
    sentences.toggleAttribute("hidden", sentences.getAttribute("data-kind") !== kind);
  }
  for (const name of document.querySelectorAll("#failure code")) {
    name.textContent = file;
  }
  partOfPage("#failure button").onclick = () => reloadPage();
  partOfPage("#failure").hidden = false;
  partOfPage("#app").hidden = true;
}

function hidePanel() {
  partOfPage("#failure").hidden = true;
  partOfPage("#app").hidden = false;
}

/**
 * Only the first failure is shown, since later ones follow from it.
 * @param {Cause} cause
 * @param {unknown} error
 */
function fail(cause, error) {
  if (!hasFailed) showPanel(cause, error);
  hasFailed = true;
}

/**
 * A Rust panic ends in a trap.
 * @param {unknown} error
 */
function failIfTrap(error) {
  if (error instanceof WebAssembly.RuntimeError) fail({ kind: "crashed" }, error);
}

/**
 * Downloads a file again, since a browser does not tell a page why it refused one. That also replaces
 * a bad copy in the browser's HTTP cache, which Reload would otherwise meet again.
 * @param {string} file
 * @returns {Promise<string | undefined>} The kind of fault.
 */
async function faultOf(file) {
  const response = await fetch(new URL(file, BOOT_URL).href, { cache: "reload" });
  const body = await response.arrayBuffer();
  const opening = new TextDecoder().decode(body.slice(0, 100));
  if (!response.ok || /^\s*</.test(opening)) return "missing";
  if (body.byteLength !== Number(SIZES[file])) return "damaged";
  if (file.endsWith(".wasm")) return WebAssembly.validate(body) ? undefined : "damaged";
  const neededType = file.endsWith(".css") ? /text\/css/i : /(java|ecma)script/i;
  return neededType.test(response.headers.get("content-type") || "") ? undefined : "wrong-type";
}

/** @returns {Promise<Cause>} */
async function findCause() {
  const files = Object.keys(SIZES);
  const faults = await Promise.all(files.map((file) => faultOf(file).catch(() => "not-loaded")));
  const index = faults.findIndex(Boolean);
  return { kind: faults[index] || "not-started", file: files[index] };
}

async function loadAndRun() {
  // later.js may start a download of its own, so it runs early. If it fails, so does app.js, which imports it.
  import("./later.js").catch(() => {});
  const [pwa, { report }] = await Promise.all([import("./pwa.js"), import("./report.js")]);
  // A module that is cut short may load and export nothing.
  describePage = report || describePage;
  reloadPage = pwa.applyUpdate || reloadPage;

  const [app, translation] = await Promise.all([import("./app.js"), import("./translation.js")]);
  if (getComputedStyle(document.documentElement).getPropertyValue("--styles").trim() !== "whole") {
    throw new Error("The style sheet did not apply to its end.");
  }
  await translation.runTranslatably(app.default, partOfPage("#app"));
  if (!IS_EMBEDDED) pwa.keepForOffline();
}

async function start() {
  partOfPage("#unstarted").remove();
  if (typeof WebAssembly !== "object") return fail({ kind: "no-wasm" }, "WebAssembly is absent.");
  if (!WebAssembly.validate(FEATURE_PROBE)) return fail({ kind: "too-old" }, "No SIMD or reference types.");
  if (!CSS.supports("width", "1cqw")) return fail({ kind: "too-old" }, "No container queries.");
  addEventListener("error", (event) => failIfTrap(event.error));
  addEventListener("unhandledrejection", (event) => failIfTrap(event.reason));

  const slow = setTimeout(() => showPanel({ kind: "slow" }, "None so far."), SLOW_AFTER_MS);
  try {
    await loadAndRun();
    if (!hasFailed) hidePanel();
  } catch (error) {
    failIfTrap(error);
    if (!hasFailed) fail(await findCause(), error);
  }
  clearTimeout(slow);
}

/** Marks the page as dark or not. The app keeps `data-theme` up to date once it runs. */
function followTheme() {
  const root = document.documentElement;
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const apply = () => {
    const { theme } = root.dataset;
    root.classList.toggle("dark", theme === "dark" || (theme !== "light" && systemIsDark.matches));
    const colour = getComputedStyle(root).getPropertyValue("--page").trim();
    document.querySelectorAll("meta[name=theme-color]").forEach((meta) => meta.setAttribute("content", colour));
  };
  try {
    if (!IS_EMBEDDED) root.dataset.theme = JSON.parse(localStorage.getItem("fifteen.setting.theme") || "").value;
  } catch (unused) { // eslint-disable-line no-unused-vars -- The oldest browsers need the name.
    // None is stored, or storage is blocked.
  }
  apply();
  systemIsDark.onchange = apply;
  new MutationObserver(apply).observe(root, { attributeFilter: ["data-theme"] });
}

function boot() {
  followTheme();
  document.documentElement.classList.add("booted");
  document.documentElement.classList.toggle("embedded", IS_EMBEDDED);
  document.addEventListener("DOMContentLoaded", start);
}

// Nothing happens before this line, so a copy of the script that is cut short leaves #unstarted on show.
boot();
