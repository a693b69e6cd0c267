import js from "@eslint/js";
import lit from "eslint-plugin-lit";
import globals from "globals";

// The web client's folders, lowest first. Each may import only those before it.
const ORDER = [
  ...["lib", "api", "account", "profile", "pieces", "match", "odds", "watching", "notices", "match-page"],
  ...["training", "isinglass", "events", "home", "shell"],
];

const importsRunDown = ["*", ...ORDER].map((folder, place) => {
  const allowed = ["vendor", ...ORDER.slice(0, Math.max(0, place - 1))].join("|");
  const pattern = { regex: `^\\.\\./(?!(${allowed})/)`, message: "See the order of folders in eslint.config.js." };
  const unchecked = { regex: "/api/request", importNamePattern: "Unchecked$", message: "Use get or post." };
  return {
    files: [`hapwhite/web/static/web/${folder}/*.js`],
    rules: { "no-restricted-imports": ["error", { patterns: [pattern, unchecked] }] },
  };
});

export default [
  { ignores: [".venv/", "build/", "**/vendor/", "**/built/"] },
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
  ...importsRunDown,
];
