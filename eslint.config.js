import js from "@eslint/js";
import lit from "eslint-plugin-lit";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/", "**/vendor/"] },
  js.configs.recommended,
  lit.configs["flat/recommended"],
  {
    languageOptions: { globals: globals.browser },
    rules: {
      complexity: ["error", 12],
      eqeqeq: "error",
      "max-lines": ["error", 200],
      "no-console": "error",
      "no-shadow": "error",
      "prefer-const": "error",
    },
  },
];
