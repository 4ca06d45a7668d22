import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Users' text must stay text: build elements with dom.js.",
}));

// It is run from the root of the repository, to cover the package for JavaScript too.
export default [
  { ignores: ["bindings/js/engine"] },
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "prefer-const": "error", "no-restricted-properties": ["error", ...markup] } },
  {
    files: ["web/{js,static,tests,benches}/**", "bindings/js/{src,tests}/**"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["**/{tests,tools,benches}/**", "bindings/js/build.js"], languageOptions: { globals: globals.node } },
];
