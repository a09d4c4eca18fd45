require('tsx/cjs');
const { BROWSERSLIST } = require('@haat/shared-contracts/page/browsers');
const js = require('@eslint/js');
const compat = require('eslint-plugin-compat');
const reactHooks = require('eslint-plugin-react-hooks');
const globals = require('globals');
const typescript = require('typescript-eslint');
const boundaries = require('./tooling/eslint/boundaries');

const TESTS = [
  '**/*.test.*',
  '**/*.browser.ts',
  '**/*.system.ts',
  '**/testing/**',
  'cypress/**',
  'cypress.config.*',
];

const LOOK_BEHIND = String.raw`/\(\?<[=!]/`;

// The rules that need types are in .oxlintrc.json.
module.exports = [
  { ignores: ['**/dist/', 'data/', '.cache/'] },
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { sourceType: 'commonjs', globals: globals.node } },
  { files: ['**/*.mjs'], languageOptions: { sourceType: 'module' } },
  ...typescript.configs.strict.map((config) => ({ ...config, files: ['**/*.ts', '**/*.tsx'] })),
  {
    files: ['*/src/**/*.{ts,tsx}', 'examples/*/{src,service}/**/*.{ts,tsx}', '**/template/src/**/*.{ts,tsx}'],
    ignores: TESTS,
    rules: {
      '@typescript-eslint/consistent-type-imports': 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    files: ['{shell,shared-*,mfe-*}/src/**/*.{ts,tsx}'],
    plugins: { 'react-hooks': reactHooks },
    rules: { 'react-hooks/rules-of-hooks': 'error', 'react-hooks/exhaustive-deps': 'error' },
  },
  {
    // The language's own newer methods are kept out by `lib` in tsconfig.base.json.
    files: ['{shell,shared-*,mfe-*}/src/**/*.{ts,tsx}'],
    ignores: TESTS,
    plugins: { compat },
    settings: { browsers: BROWSERSLIST, lintAllEsApis: true },
    rules: {
      'compat/compat': 'error',
      'no-restricted-globals': ['error', 'structuredClone', 'reportError', 'requestIdleCallback'],
      'no-restricted-syntax': [
        'error',
        {
          selector: `:matches(Literal[regex.pattern=${LOOK_BEHIND}], TemplateElement[value.raw=${LOOK_BEHIND}])`,
          message: 'Safari before 16.4 cannot read a look-behind.',
        },
      ],
    },
  },
  ...boundaries,
];
