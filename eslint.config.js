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
    // The pages show other people's names, so they never parse HTML.
    rules: { "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }] },
  },
];
