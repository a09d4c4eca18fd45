module.exports = {
  ...require('@haat/tooling/webpack').bundleConfig(__dirname),
  // unzipit imports Node's worker threads by a computed name, on a branch that no browser takes.
  ignoreWarnings: [{ module: /unzipit/, message: /the request of a dependency is an expression/ }],
};
