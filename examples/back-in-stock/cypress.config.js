module.exports = require('@haat/cypress/config').shopConfig();
