import { createRequire } from "node:module";
import js from "@eslint/js";
import browserslist from "browserslist";
import compat from "eslint-plugin-compat";
import esX from "eslint-plugin-es-x";
import globals from "globals";

const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");
const ASSETS = ["crates/web/assets/**"];

/** The first version of each browser in package.json's list, under MDN's name for it. */
const oldest = {};
for (const [name, version] of browserslist().map((browser) => browser.replace("ios_saf", "safari_ios").split(" "))) {
  oldest[name] = Math.min(oldest[name] ?? Infinity, parseFloat(version));
}

function isEverywhere({ __compat: { support } }) {
  const since = (way) => (way.prefix || way.alternative_name || way.flags ? NaN : parseFloat(String(way.version_added).replace("≤", "")));
  return Object.entries(oldest).every(([name, version]) => [support[name]].flat().some((way) => since(way) <= version));
}

/**
 * eslint-plugin-compat misses static methods, and cannot tell what `form` is in `form.requestSubmit()`. So a member that
 * is too new is refused by its name alone, unless something that all the browsers have goes by that name too.
 */
function newerMembers() {
  const members = Object.entries({ ...mdn.javascript.builtins, ...mdn.api }).flatMap(([object, all]) =>
    Object.entries(all).flatMap(([name, feature]) => (feature.__compat ? [{ object, name, old: isEverywhere(feature) }] : [])),
  );
  const oldNames = new Set(members.filter(({ old }) => old).map(({ name }) => name));
  const ofPages = /^(Abort\w+|Document|Element|Node|Navigator|Response|Blob|URL\w*|HTML\w*Element)$/;
  const newer = members.filter(({ old }) => !old);
  const named = newer.filter(({ object, name }) => ofPages.test(object) && !name.includes("_") && !oldNames.has(name));
  // Safari has had `submitter` since 15.0, but left it empty for a <button> until 15.4.
  const properties = new Set([...named.map(({ name }) => name), "submitter"]);
  // The scripts' own objects have this one.
  properties.delete("command");
  return [
    ...newer.filter(({ name }) => name.endsWith("_static")).map(({ object, name }) => ({ object, property: name.replace("_static", "") })),
    ...[...properties].map((property) => ({ property })),
  ].map((member) => ({ ...member, message: "Not every browser in package.json's list has it." }));
}

const NEWER_SELECTOR = String.raw`/:(has\(|focus-visible|modal|popover-open|user-(in)?valid|nth-child\([^)]* of )/`;

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ASSETS, ...compat.configs["flat/recommended"], settings: { lintAllEsApis: true } },
  // Safari 15 has ES2021 but for lookbehind, and of ES2022 the members of classes. tsconfig.json's `lib` agrees.
  { files: ASSETS, ...esX.configs["flat/restrict-to-es2021"] },
  {
    files: ASSETS,
    languageOptions: { globals: globals.browser },
    rules: {
      "es-x/no-class-instance-fields": "off",
      "es-x/no-class-private-fields": "off",
      "es-x/no-class-private-methods": "off",
      "es-x/no-regexp-lookbehind-assertions": "error",
      "no-restricted-properties": ["error", ...newerMembers()],
      "no-restricted-syntax": [
        "error",
        {
          selector: `Literal[value=${NEWER_SELECTOR}], TemplateElement[value.raw=${NEWER_SELECTOR}]`,
          message: "Some browsers in package.json's list throw on this selector.",
        },
      ],
    },
  },
  // Tests run in Node, and hand some functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
