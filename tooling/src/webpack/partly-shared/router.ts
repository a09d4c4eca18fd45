export * from '@haat/shared-contracts/browser/router';
