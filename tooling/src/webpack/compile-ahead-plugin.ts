import { BannerPlugin, Compilation } from 'webpack';
import type { Bundle } from './bundle';

/**
 * Chrome compiles a script that begins so on another thread, while it downloads. Otherwise each function is compiled
 * on the page's own thread, when it is first called. See https://v8.dev/blog/explicit-compile-hints.
 */
const HINT = '//# allFunctionsCalledOnLoad';

export function compileAheadPlugin({ isShell }: Bundle): BannerPlugin {
  return new BannerPlugin({
    banner: HINT,
    raw: true,
    // A remote's entry is too small to gain.
    test: isShell ? /\.js$/ : /^(?!entry\.).*\.js$/,
    // After the minifier, which drops comments, and before the source maps.
    stage: Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1,
  });
}
