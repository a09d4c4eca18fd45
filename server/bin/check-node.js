// Old syntax only: a Node that cannot parse the server must still get as far as saying so.
var version = process.versions.node.split('.').map(Number);

if (version[0] < 20 || (version[0] === 20 && version[1] < 20)) {
  console.error(
    'Haat needs Node 20.20 or later and this is ' +
      process.versions.node +
      ', so install a newer Node from https://nodejs.org.',
  );
  process.exit(1);
}
