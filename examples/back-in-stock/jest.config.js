module.exports = require('@haat/tooling/jest').project(__dirname, 'browser');
