import path from 'node:path';
import { LIMITS } from '@haat/shared-contracts/limits';
import type { ShopFacts } from '@haat/shared-contracts/page-data';
import { looksLikeEmail } from '@haat/shared-contracts/schemas/user';
import { OperatorError } from './operator-error';

export type Environment = Record<string, string | undefined>;

export interface S3Settings {
  /** The bucket's address, with an optional folder in it, and no last slash. */
  url: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

export interface Settings {
  port: number;
  host: string;
  dataDir: string;
  databaseUrl?: string;
  s3?: S3Settings;
  publicUrl?: string;
  adminEmail?: string;
  adminPassword?: string;
  rateLimit: boolean;
  /** The other origins that a release's files may live on. */
  bundleOrigins: string[];
  cloudinary: ShopFacts['cloudinary'];
}

interface Rule {
  holds(value: string): boolean;
  expected: string;
}

const webAddress: Rule = {
  holds: (value) => /^https?:\/\//.test(value) && URL.canParse(value),
  expected: 'an address that starts with http:// or https://',
};

function listOf(value = ''): string[] {
  return value.split(/[\s,]+/).filter(Boolean);
}

const RULES: Record<string, Rule> = {
  PORT: {
    holds: (value) => /^\d+$/.test(value) && Number(value) <= 65_535,
    expected: 'a number from 0 to 65535',
  },
  DATABASE_URL: {
    holds: (value) => /^postgres(ql)?:\/\//.test(value),
    expected: 'an address like postgres://user:password@host/database, or unset it to use SQLite',
  },
  PUBLIC_URL: webAddress,
  S3_URL: webAddress,
  CLOUDINARY_API_URL: webAddress,
  HAAT_ADMIN_EMAIL: { holds: looksLikeEmail, expected: 'an e-mail address like name@example.in' },
  HAAT_ADMIN_PASSWORD: {
    holds: (value) => value.length >= LIMITS.password.min && value.length <= LIMITS.credentialLength,
    expected: `a password of ${LIMITS.password.min} to ${LIMITS.credentialLength} characters`,
  },
  HAAT_BUNDLE_ORIGINS: {
    holds: (value) =>
      listOf(value).every((each) => /^https?:\/\/[\w.:[\]-]+\/?$/.test(each) && URL.canParse(each)),
    expected: 'origins like https://cdn.example.in, with no path, separated by commas',
  },
  HAAT_RATE_LIMIT: { holds: (value) => value === 'on' || value === 'off', expected: 'on or off' },
};

/** A blank setting counts as unset. A wrong value is never repeated, because it may be a secret. */
function read(env: Environment, name: string): string | undefined {
  const value = env[name]?.trim() || undefined;
  const rule = RULES[name];
  if (value && rule && !rule.holds(value)) throw new OperatorError(`Set ${name} to ${rule.expected}.`);
  return value;
}

function readCloudinary(env: Environment): Settings['cloudinary'] {
  const cloud = read(env, 'CLOUDINARY_CLOUD_NAME');
  const uploadPreset = read(env, 'CLOUDINARY_UPLOAD_PRESET');
  if (!cloud && !uploadPreset) return null;
  if (!cloud || !uploadPreset) {
    throw new OperatorError('Set both CLOUDINARY_CLOUD_NAME and CLOUDINARY_UPLOAD_PRESET, or neither.');
  }
  const base = (read(env, 'CLOUDINARY_API_URL') ?? 'https://api.cloudinary.com').replace(/\/+$/, '');
  return { uploadUrl: `${base}/v1_1/${encodeURIComponent(cloud)}/image/upload`, uploadPreset };
}

function readS3(env: Environment): S3Settings | undefined {
  const [url, accessKeyId, secretAccessKey] = ['S3_URL', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'].map(
    (name) => read(env, name),
  );
  if (!url && !accessKeyId && !secretAccessKey) return undefined;
  if (!url || !accessKeyId || !secretAccessKey) {
    throw new OperatorError('Set all of S3_URL, S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY, or none.');
  }
  return {
    url: url.replace(/\/+$/, ''),
    region: read(env, 'S3_REGION') ?? 'us-east-1',
    accessKeyId,
    secretAccessKey,
  };
}

export function readSettings(env: Environment): Settings {
  return {
    port: Number(read(env, 'PORT') ?? 3000),
    host: read(env, 'HOST') ?? '127.0.0.1',
    dataDir: path.resolve(read(env, 'HAAT_DATA_DIR') ?? 'data'),
    databaseUrl: read(env, 'DATABASE_URL'),
    s3: readS3(env),
    publicUrl: read(env, 'PUBLIC_URL')?.replace(/\/+$/, ''),
    adminEmail: read(env, 'HAAT_ADMIN_EMAIL'),
    adminPassword: read(env, 'HAAT_ADMIN_PASSWORD'),
    rateLimit: read(env, 'HAAT_RATE_LIMIT') !== 'off',
    bundleOrigins: listOf(read(env, 'HAAT_BUNDLE_ORIGINS')).map((each) => new URL(each).origin),
    cloudinary: readCloudinary(env),
  };
}
