import { OLDEST_BROWSERS } from '@haat/shared-contracts/page/browsers';
import type { RuleSetRule } from 'webpack';

const loader = require.resolve('swc-loader');

/** For a bundle and its renderer. It runs before the rules below. */
export const CALLS_RULE: RuleSetRule = {
  test: /shared-contracts[\\/]src[\\/][\w-]+[\\/]([\w-]+-)?calls\.ts$/,
  enforce: 'pre',
  loader: require.resolve('./calls-loader'),
};

function jsx(hotReload: boolean): object {
  return { react: { runtime: 'automatic', development: false, refresh: hotReload } };
}

/** Strips types and compiles JSX, for code that runs on Node. Checking types is `tsc`'s job. */
export function typescriptRule(): RuleSetRule {
  return { test: /\.tsx?$/, loader, options: { jsc: { target: 'es2022', transform: jsx(false) } } };
}

/** The same for the page, where all code, libraries too, is compiled down to the oldest browsers' syntax. */
export function browserScriptRule({ hotReload }: { hotReload: boolean }): RuleSetRule {
  const options = (jsc: object): object => ({
    env: { targets: OLDEST_BROWSERS, bugfixes: true },
    isModule: 'unknown',
    jsc: { externalHelpers: true, ...jsc },
  });
  return {
    oneOf: [
      { test: /\.tsx?$/, loader, options: options({ transform: jsx(hotReload) }) },
      {
        test: /\.[cm]?js$/,
        exclude: /node_modules[\\/](@swc[\\/]helpers|core-js|css-loader|react|react-dom)[\\/]/,
        loader,
        // A library's private fields are most of what needs compiling, and plain properties cost the least.
        options: options({ assumptions: { privateFieldsAsProperties: true, setPublicClassFields: true } }),
      },
    ],
  };
}
