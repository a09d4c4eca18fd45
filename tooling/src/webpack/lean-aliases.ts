import path from 'node:path';

const AXIOS = path.dirname(require.resolve('axios/package.json'));

/** Keeps out of the shell what it would carry and never use. */
export function leanAliases({ development = false } = {}): Record<string, string | false> {
  const runtimeProvider = require.resolve('@module-federation/inject-external-runtime-core-plugin');
  const runtimeCore = path.dirname(require.resolve('@module-federation/runtime-core'));
  const router = path.dirname(require.resolve('react-router/package.json'));
  return {
    // React Router exports only its development build. The other is the same without the hints to developers.
    ...(!development && { [path.join(router, 'dist/development')]: path.join(router, 'dist/production') }),
    [path.join(AXIOS, 'lib/adapters/fetch.js')]: path.join(__dirname, 'no-fetch-adapter.ts'),
    // axios only passes these on, and no remote is given the shell's axios.
    [path.join(AXIOS, 'lib/helpers/HttpStatusCode.js')]: false,
    [path.join(AXIOS, 'lib/cancel/CancelToken.js')]: false,
    // It would send a form as JSON, and Haat's forms carry files.
    [path.join(AXIOS, 'lib/helpers/formDataToJSON.js')]: false,
    // Module Federation names this plugin's CommonJS build, which brings a second copy of its whole runtime.
    [runtimeProvider]: runtimeProvider.replace(/\.cjs$/, '.js'),
    [path.join(runtimeCore, 'plugins/snapshot/SnapshotHandler.js')]: path.join(__dirname, 'no-snapshots.ts'),
    // The rest keep the login pages within the budget of a public page.
    'lodash-es/clone': path.join(__dirname, 'copy-form-values.ts'),
    'lodash-es/cloneDeep': path.join(__dirname, 'copy-form-values.ts'),
    'lodash-es/toPath': path.join(__dirname, 'split-field-name.ts'),
    // Only Formik's `connect` and `withFormik`, and yup's `camelCase` and its kin, call these.
    'hoist-non-react-statics': false,
    'tiny-case': false,
  };
}
