const js = require("@eslint/js");
const globals = require("globals");

module.exports = [
  js.configs.recommended,
  { files: ["traces/**/*.js"], languageOptions: { sourceType: "script", globals: globals.browser } },
  { files: ["scripts/*.js"], languageOptions: { sourceType: "commonjs" } },
];
