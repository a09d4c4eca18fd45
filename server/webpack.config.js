module.exports = require('@haat/tooling/webpack').serverConfig(__dirname);
