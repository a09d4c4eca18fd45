/** Imports point one way. Each entry here is an ESLint config that keeps one kind of workspace to its side. */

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
  regex: '^(react-router|react-router-dom|@tanstack/.*|axios|react-toastify)$',
  message: "The page has one copy of this, the shell's. Reach it through @haat/shared-contracts/browser.",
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

module.exports = [
  restrict(['shell/src/**'], inThePage),
  restrict(['mfe-*/src/**', 'shared-ui/src/**'], [...inThePage, hostOnly, secondCopy]),
  // A remote's tests stand in for the shell.
  restrict(['{mfe-*,shared-ui}/src/**/*.test.*', '{mfe-*,shared-ui}/src/**/testing/**'], inThePage),
  restrict(['shared-contracts/src/**'], [onlyWorkspaces('shared-contracts')]),
  restrict(['server/src/**'], [onlyWorkspaces('shared-contracts'), needsBrowser]),
];
