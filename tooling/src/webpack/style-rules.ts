import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import type { RuleSetRule, RuleSetUseItem } from 'webpack';
import type { Bundle } from './bundle';

/** Starts every name that a CSS Module makes, which is how the build tells them from global ones. */
export const LOCAL_PREFIX = 'm_';

function cssLoader(bundle: Bundle, { development = false, namesOnly = false }): RuleSetUseItem {
  return {
    loader: require.resolve('css-loader'),
    options: {
      modules: {
        auto: true,
        namedExport: false,
        exportLocalsConvention: 'as-is',
        exportOnlyLocals: namesOnly,
        localIdentName: development ? '[name]_[local]_[hash:base64:4]' : `${LOCAL_PREFIX}[hash:base64:6]`,
        // Two bundles' copies of a `shared-ui` class get two names, so their order on the page cannot matter.
        localIdentHashSalt: bundle.description.name,
      },
    },
  };
}

export function styleRules(bundle: Bundle, development: boolean): RuleSetRule[] {
  const css = [MiniCssExtractPlugin.loader, cssLoader(bundle, { development })];
  const sass = {
    loader: require.resolve('sass-loader'),
    // Bootstrap 5 is written with `@import` and Sass's global functions.
    options: { sassOptions: { quietDeps: true, silenceDeprecations: ['import', 'global-builtin'] } },
  };
  return [
    { test: /\.css$/, use: css },
    { test: /\.scss$/, use: [...css, sass] },
  ];
}

/** For a build that needs the production class names, and no style sheet. */
export function classNameRules(bundle: Bundle): RuleSetRule[] {
  return [{ test: /\.css$/, use: [cssLoader(bundle, { namesOnly: true })] }];
}
