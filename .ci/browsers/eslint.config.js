import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";
import globals from "globals";

// These are too new as well, but are used on objects whose type no linter can tell.
const TOO_NEW = ["submitter", "replaceChildren", "requestSubmit", "getAnimations", "showPicker", "userActivation", "timeout"];

export default [
  js.configs.recommended,
  compat.configs["flat/recommended"],
  es.configs["flat/restrict-to-es2019"],
  {
    languageOptions: { ecmaVersion: 2019, globals: globals.browser },
    settings: { "es-x": { aggressive: true } },
    rules: {
      "no-restricted-properties": ["error", ...TOO_NEW.map((property) => ({ property }))],
      "no-restricted-syntax": ["error", { selector: "Literal[value=/:(is|has|where)\\(/]", message: "Chromium 76 lacks this selector" }],
    },
  },
];
