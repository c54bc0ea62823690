import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

// The styles may use what every engine had by the end of 2022, which the oldest browsers in
// docs/hosting.md all postdate. Anything newer goes inside `@supports`, or is listed here.
const BASELINE = {
  available: 2022,
  allowProperties: [
    // Those browsers have these, `user-select` under a prefix.
    ...["container-type", "outline", "user-select"],
    // These refine a page that works without them.
    ...["accent-color", "field-sizing", "forced-color-adjust", "overscroll-behavior", "resize"],
    ...["print-color-adjust", "text-size-adjust", "text-wrap"],
  ],
  // Each use comes after a fallback.
  allowPropertyValues: { "align-content": ["safe"] },
  // Safari takes only a colour and a font for it.
  allowSelectors: ["marker"],
  // Without `@page`, paper has the browser's own margins. Without `@property`, a board is slower to lay out.
  allowAtRules: ["container", "page", "property"],
  allowUnits: ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"],
};

const TEXT_DECORATION_SHORTHAND = {
  selector: "Declaration[property='text-decoration'] > Value[children.length>1]",
  message: "Safari 16.4 drops a text-decoration with several values. Use the longhands.",
};

export default [
  { ignores: ["**/node_modules", "**/test-results"] },
  { files: ["**/*.js"], ...js.configs.recommended },
  { files: ["assets/**/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  { files: ["tests/**/*.js"], languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ["styles/**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: {
      "css/use-baseline": ["error", BASELINE],
      "no-restricted-syntax": ["error", TEXT_DECORATION_SHORTHAND],
    },
  },
];
