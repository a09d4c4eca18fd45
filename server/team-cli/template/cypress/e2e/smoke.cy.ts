import '@haat/cypress/smoke';
