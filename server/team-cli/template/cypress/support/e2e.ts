import '@haat/cypress/support';
