export * from '@haat/shared-contracts/browser/query';
