import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Pool } from 'pg';
import { openRuntime } from '../runtime/runtime';
import { readSettings } from '../runtime/settings';
import { outageOf } from './outage';

const dataDir = fs.mkdtempSync(path.join(os.tmpdir(), 'haat-certificate-'));
const open = (query: string) =>
  openRuntime(
    readSettings({ HAAT_DATA_DIR: dataDir, DATABASE_URL: `postgres://stand-in.invalid/haat?${query}` }),
  );

afterEach(() => jest.restoreAllMocks());
afterAll(() => fs.rmSync(dataDir, { recursive: true }));

test.each([
  ['DEPTH_ZERO_SELF_SIGNED_CERT', 'cannot be verified'],
  ['SELF_SIGNED_CERT_IN_CHAIN', 'cannot be verified'],
  ['UNABLE_TO_VERIFY_LEAF_SIGNATURE', 'cannot be verified'],
  ['UNABLE_TO_GET_ISSUER_CERT_LOCALLY', 'cannot be verified'],
  ['ERR_TLS_CERT_ALTNAME_INVALID', 'is for another host'],
  ['CERT_HAS_EXPIRED', 'is not valid at this time'],
])('a certificate refused with %s is named as the cause, with sslrootcert', async (code, cause) => {
  const refusal = Object.assign(new Error('refused'), { code });
  jest.spyOn(Pool.prototype, 'connect').mockImplementation(() => Promise.reject(refusal));
  await expect(open('sslmode=verify-full')).rejects.toThrow(new RegExp(`certificate ${cause}.*sslrootcert`));
  expect(outageOf(refusal)).toBe('database-unreachable');
});

test('a missing sslrootcert file is named', async () => {
  await expect(open(`sslrootcert=${path.join(dataDir, 'ca.pem')}`)).rejects.toThrow(/ca\.pem.*sslrootcert/);
});
