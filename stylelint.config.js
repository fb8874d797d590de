// Holds the style sheets to the browsers in package.json's list.

import stylelint from "stylelint";
import unsupported from "stylelint-no-unsupported-browser-features";

/** The plugin does not know that what is inside `@supports` is optional, so it is shown the rest. */
const outsideSupports = stylelint.createPlugin(unsupported.ruleName, (on, options) => (root, result) => {
  const rest = root.clone();
  rest.walkAtRules("supports", (block) => void block.remove());
  return unsupported.rule(on, options)(rest, result);
});

/** A browser that lacks these loses only looks. */
const DECORATION = ["css-focus-visible", "css-overscroll-behavior", "css-paged-media", "css-resize", "css-scrollbar", "extended-system-fonts"];
/** Every browser has the part of these that is used. */
const IN_PART = ["css-appearance", "css-clip-path", "css-masks", "css-overflow", "fullscreen", "intrinsic-width", "multicolumn", "text-decoration"];

export default {
  plugins: [outsideSupports],
  rules: {
    [unsupported.ruleName]: [true, { ignore: [...DECORATION, ...IN_PART] }],
    // The plugin misses these.
    "declaration-property-value-disallowed-list": { "/^overflow/": ["/clip/"], "text-decoration": ["/ /"] },
    "function-disallowed-list": ["color-mix", "light-dark"],
    "media-feature-range-notation": "prefix",
  },
};
