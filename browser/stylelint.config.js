// Holds the styles to the browsers that package.json lists, by caniuse's data.
// Only a Mac's Safari lacks touch-action, and a Mac has no touch screen.
export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [true, { ignorePartialSupport: true, ignore: ["css-touch-action"] }],
  },
};
