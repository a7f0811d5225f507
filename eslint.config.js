import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/", "ruleskit/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-eval": "error",
    },
  },
  {
    // The web app shows other people's names, so it never parses HTML.
    files: ["web/**", "pictures/**"],
    rules: { "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }] },
  },
];
