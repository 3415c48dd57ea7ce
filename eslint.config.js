import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";

// These are older than the check. Every other script is linted.
const UNLINTED = [
  "card",
  "charts",
  "data",
  "density_strip",
  "format",
  "goal",
  "head_to_head",
  "how_good",
  "main",
  "picker",
  "placement",
  "player_table",
  "rankings",
  "search",
  "selection",
  "sliders",
  "spread",
  "statistics",
  "ternary",
  "trust",
  "zones",
];

export default defineConfig(
  globalIgnores([
    "*/",
    "!src/",
    "**/vendor/",
    "src/spotkick/pages/shell/scripts/dom.js",
    ...UNLINTED.map((name) => `src/spotkick/pages/report/scripts/${name}.js`),
  ]),
  js.configs.recommended,
  {
    languageOptions: {
      globals: {
        ...globals.browser,
        ...{ d3: "readonly", jStat: "readonly", modernScreenshot: "readonly", Plot: "readonly" },
      },
    },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      // Names and notes must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
);
