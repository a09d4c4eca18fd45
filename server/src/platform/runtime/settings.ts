import { isIP } from 'node:net';
import path from 'node:path';
import { LIMITS } from '@haat/shared-contracts/limits';
import type { ShopInfo } from '@haat/shared-contracts/page/page-data';
import { looksLikeEmail } from '@haat/shared-contracts/users/inputs';
import { OperatorError } from '../errors/operator-error';

export type Environment = Record<string, string | undefined>;

export interface S3Settings {
  /** The bucket's address, with an optional folder in it, and no last slash. */
  url: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

const LOG_LEVELS = ['info', 'error', 'off'] as const;

export interface Settings {
  port: number;
  host: string;
  dataDir: string;
  databaseUrl?: string;
  s3?: S3Settings;
  publicUrl?: string;
  smtpUrl?: string;
  mailFrom?: string;
  adminEmail?: string;
  adminPassword?: string;
  rateLimit: boolean;
  /** How long a page waits for its first paint. With 0, none is tried. */
  renderMs: number;
  /** The addresses and ranges whose X-Forwarded-For is believed, or only `bridge` or `none`. */
  trustedProxies: string[];
  log?: (typeof LOG_LEVELS)[number];
  metrics?: { port: number; host: string };
  /** The other origins that a release's files may live on. */
  bundleOrigins: string[];
  cloudinary: ShopInfo['cloudinary'];
}

interface Rule {
  holds(value: string): boolean;
  expected: string;
}

const webAddress: Rule = {
  holds: (value) => /^https?:\/\/[^@?#]+$/.test(value) && URL.canParse(value),
  expected: 'an address that starts with http:// or https://, with no login or query in it',
};

function listOf(value = ''): string[] {
  return value.split(/[\s,]+/).filter(Boolean);
}

const port: Rule = {
  holds: (value) => /^\d+$/.test(value) && Number(value) <= 65_535,
  expected: 'a number from 0 to 65535',
};

const host: Rule = {
  holds: (value) => isIP(value) !== 0 || /^[\w.-]+$/.test(value),
  expected: 'an address to listen on, like 127.0.0.1 or 0.0.0.0, with no port',
};

function isOrigin(value: string): boolean {
  return /^https?:\/\/[^\s/\\?#@*;,']+\/*$/.test(value) && URL.canParse(value);
}

/** A range of /0 would let every client choose its own address. */
function isProxyRange(value: string): boolean {
  if (['loopback', 'linklocal', 'uniquelocal'].includes(value)) return true;
  const [, address = '', bits = '1'] = /^([\da-f.:]+)(?:\/([1-9]\d*))?$/i.exec(value) ?? [];
  return isIP(address) !== 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
}

const RULES: Record<string, Rule> = {
  PORT: port,
  HOST: host,
  HAAT_METRICS_PORT: port,
  HAAT_METRICS_HOST: host,
  HAAT_LOG: { holds: (value) => LOG_LEVELS.some((level) => level === value), expected: 'info, error or off' },
  HAAT_TRUSTED_PROXIES: {
    holds: (value) => value === 'none' || value === 'bridge' || listOf(value).every(isProxyRange),
    expected:
      'addresses or ranges like 127.0.0.1 or 10.0.0.0/8, separated by commas, or else to bridge or none',
  },
  DATABASE_URL: {
    holds: (value) => /^postgres(ql)?:\/\//.test(value),
    expected: 'an address like postgres://user:password@host/database, or unset it to use SQLite',
  },
  PUBLIC_URL: { holds: isOrigin, expected: 'an address like https://shop.example.in, with no path' },
  SMTP_URL: {
    holds: (value) => /^smtps?:\/\/[^/]/.test(value) && URL.canParse(value),
    expected: 'an address like smtps://user:password@host or smtp://host:587',
  },
  HAAT_MAIL_FROM: { holds: looksLikeEmail, expected: 'an e-mail address like orders@example.in' },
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
  HAAT_RENDER_MS: { holds: (value) => /^\d{1,5}$/.test(value), expected: 'a number of milliseconds, or 0' },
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

function readMetrics(env: Environment): Settings['metrics'] {
  const [metricsPort, metricsHost] = [read(env, 'HAAT_METRICS_PORT'), read(env, 'HAAT_METRICS_HOST')];
  if (metricsPort) return { port: Number(metricsPort), host: metricsHost ?? '127.0.0.1' };
  if (metricsHost) throw new OperatorError('Set HAAT_METRICS_PORT as well, or unset HAAT_METRICS_HOST.');
  return undefined;
}

export function readSettings(env: Environment): Settings {
  return {
    port: Number(read(env, 'PORT') ?? 3000),
    host: read(env, 'HOST') ?? '127.0.0.1',
    dataDir: path.resolve(read(env, 'HAAT_DATA_DIR') ?? 'data'),
    databaseUrl: read(env, 'DATABASE_URL'),
    s3: readS3(env),
    publicUrl: read(env, 'PUBLIC_URL')?.replace(/\/+$/, ''),
    smtpUrl: read(env, 'SMTP_URL'),
    mailFrom: read(env, 'HAAT_MAIL_FROM'),
    adminEmail: read(env, 'HAAT_ADMIN_EMAIL'),
    adminPassword: read(env, 'HAAT_ADMIN_PASSWORD'),
    rateLimit: read(env, 'HAAT_RATE_LIMIT') !== 'off',
    renderMs: Number(read(env, 'HAAT_RENDER_MS') ?? 500),
    trustedProxies: listOf(read(env, 'HAAT_TRUSTED_PROXIES') ?? 'loopback'),
    log: read(env, 'HAAT_LOG') as Settings['log'],
    metrics: readMetrics(env),
    bundleOrigins: listOf(read(env, 'HAAT_BUNDLE_ORIGINS')).map((each) => new URL(each).origin),
    cloudinary: readCloudinary(env),
  };
}
