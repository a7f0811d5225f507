import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import language from "eslint-plugin-es-x";
import globals from "globals";

export default [
  { ignores: ["quiz/drill.min.js"] },
  js.configs.recommended,
  // This holds the scripts to the browsers that package.json lists, by MDN's data.
  compat.configs["flat/recommended"],
  // It misses a variable's methods, and syntax. Those browsers have ES2022 and `findLast`, but for two things.
  language.configs["flat/restrict-to-es2022"],
  {
    settings: { "es-x": { aggressive: true } },
    rules: {
      "es-x/no-array-prototype-findlast-findlastindex": "off",
      "es-x/no-class-static-block": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
      // An iterator's helpers have the names of an array's methods. tsc tells them apart.
      ...Object.fromEntries(
        Object.keys(language.rules).flatMap((name) =>
          name.startsWith("no-iterator-prototype") ? [[`es-x/${name}`, "off"]] : [],
        ),
      ),
    },
  },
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
  { files: ["pocket/compile.js"], languageOptions: { globals: globals.node } },
  {
    // The board widget is handed its element, words and data.
    files: ["board/*.js"],
    rules: { "no-restricted-imports": ["error", { patterns: ["../*"] }] },
  },
  {
    // No feature leans on another's pages.
    files: ["{ask,class,home,learn,pocket,quiz,shared,table}/*.js"],
    rules: { "no-restricted-imports": ["error", { patterns: [{ regex: "^\\.\\./(?!board/|quiz/|shared/)" }] }] },
  },
];
