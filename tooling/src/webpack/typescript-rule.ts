import type { RuleSetRule } from 'webpack';

/** Strips types and compiles JSX. Checking types is `tsc`'s job. */
export function typescriptRule(options: { hotReload: boolean }): RuleSetRule {
  return {
    test: /\.tsx?$/,
    loader: require.resolve('swc-loader'),
    options: {
      jsc: {
        target: 'es2022',
        transform: { react: { runtime: 'automatic', development: false, refresh: options.hotReload } },
      },
    },
  };
}
