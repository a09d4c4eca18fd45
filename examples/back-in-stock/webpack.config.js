module.exports = require('@haat/tooling/webpack').bundleConfig(__dirname);
