import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "**/target/", "server/web/miniquad/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["tests/colyseus/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["tests/no-jit/*.js"],
    languageOptions: { globals: { $vm: false, print: false, readFile: false, readline: false, WebAssembly: false } },
  },
  {
    // These scripts share one scope, which ESLint cannot see and tsc can.
    files: ["server/web/src/*.js"],
    languageOptions: { sourceType: "script" },
    rules: {
      "no-undef": "off",
      "no-unused-vars": ["error", { vars: "local" }],
      "prefer-const": "off",
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }],
    },
  },
];
