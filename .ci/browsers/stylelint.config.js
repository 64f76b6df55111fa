export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      {
        ignorePartialSupport: true,
        ignore: [
          "css-math-functions", // It takes a grid's minmax() for one. The list below has the real ones.
          "css-touch-action", // Only a desktop's Safari lacks it, where nobody taps.
        ],
      },
    ],
    "selector-pseudo-class-disallowed-list": ["is", "where", "has", "focus-visible"],
    "property-disallowed-list": ["/^inset/", "/-(inline|block)/", "aspect-ratio"],
    "function-disallowed-list": ["min", "max", "clamp"],
  },
};
