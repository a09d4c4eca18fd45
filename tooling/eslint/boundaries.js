/** Imports point one way. Each entry here is an ESLint config that keeps one kind of workspace to its side. */

const noImportCycle = require('./no-import-cycle');

const WORKSPACES = ['shell', 'mfe-[a-z-]+', 'server', 'tooling', 'shared-ui', 'shared-contracts'].join('|');

const acrossFolders = {
  regex: `^(\\.\\./)+(${WORKSPACES})/`,
  message: 'Import another workspace by its package name.',
};
const onlyWorkspaces = (...allowed) => ({
  regex: `^@haat/(?!(${allowed.join('|')})(/|$))`,
  message: `This workspace may import only ${allowed.join(' and ')}.`,
});
const hostOnly = {
  regex: '^@haat/shared-contracts/host/',
  message: 'Only the shell may import host/. Use the modules in browser/.',
};
const secondCopy = {
  regex: '^(axios|react-toastify)$',
  message: "The page has one copy of this, the shell's. Reach it through @haat/shared-contracts/browser.",
};
const sharedByRelativePath = {
  regex: '^(\\.\\.?/)+(browser|host)/',
  message: 'A remote would bundle a second copy. Import it as @haat/shared-contracts/browser/NAME.',
};
const wholeReactBootstrap = {
  regex: '^react-bootstrap$',
  message: 'Import one component, such as react-bootstrap/Modal.',
};
const needsBrowser = {
  regex: '^(@haat/shared-contracts/(browser|host)/|react($|-|/))',
  message: 'The server imports only the parts of shared-contracts that need no browser.',
};

const restrict = (files, patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [acrossFolders, ...patterns] }] },
});

const inThePage = [onlyWorkspaces('shared-contracts', 'shared-ui'), wholeReactBootstrap];

/** What each of the server's layers may import. `app/` wires them all, and only tests import `testing/`. */
const LAYERS = {
  platform: [],
  core: ['platform'],
  catalog: ['platform', 'core'],
  sales: ['platform', 'core', 'catalog'],
  web: ['platform', 'core'],
  ops: ['platform', 'core', 'catalog', 'sales', 'web'],
  app: ['platform', 'core', 'catalog', 'sales', 'web', 'ops'],
};

const onTheServer = [onlyWorkspaces('shared-contracts'), needsBrowser];

function layer([name, allowed]) {
  const others = [...Object.keys(LAYERS), 'testing'].filter(
    (each) => each !== name && !allowed.includes(each),
  );
  const upward = {
    regex: `^(\\.\\./)+(src/)?(${others.join('|')})/`,
    message: `${name}/ may not import that layer. Raise a domain event or call a hook: see platform/events/.`,
  };
  return {
    ...restrict([`server/src/${name}/**`], [...onTheServer, upward]),
    ignores: ['**/*.test.ts', '**/api-tests/**'],
  };
}

module.exports = [
  {
    plugins: { haat: { rules: { 'no-import-cycle': noImportCycle } } },
    rules: { 'haat/no-import-cycle': 'error' },
  },
  restrict(['shell/src/**'], inThePage),
  restrict(['mfe-*/src/**', 'shared-ui/src/**'], [...inThePage, hostOnly, secondCopy]),
  // A remote's tests stand in for the shell.
  restrict(['{mfe-*,shared-ui}/src/**/*.test.*', '{mfe-*,shared-ui}/src/**/testing/**'], inThePage),
  restrict(['shared-contracts/src/**'], [onlyWorkspaces('shared-contracts')]),
  {
    ...restrict(['shared-contracts/src/**'], [onlyWorkspaces('shared-contracts'), sharedByRelativePath]),
    ignores: ['shared-contracts/src/{browser,host}/**', '**/*.test.*'],
  },
  restrict(['server/src/**'], onTheServer),
  ...Object.entries(LAYERS).map(layer),
];
