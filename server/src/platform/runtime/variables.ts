import { isIP } from 'node:net';
import { LIMITS } from '@haat/shared-contracts/limits';
import { looksLikeEmail } from '@haat/shared-contracts/text/email';
import { object, string, ValidationError, type InferType, type StringSchema } from 'yup';
import { OperatorError } from '../errors/operator-error';

export function listOf(value = ''): string[] {
  return value.split(/[\s,]+/).filter(Boolean);
}

/** The message never repeats the wrong value, because it may be a secret. */
function variable(expected: string, isValid: (value: string) => boolean): StringSchema {
  return string().test('valid', `Set \${path} to ${expected}.`, (value) => !value || isValid(value));
}

function urlLike(pattern: RegExp): (value: string) => boolean {
  return (value) => pattern.test(value) && URL.canParse(value);
}

/** A range of /0 would let every client choose its own address. */
function isProxyRange(value: string): boolean {
  if (['loopback', 'linklocal', 'uniquelocal'].includes(value)) return true;
  const [, address = '', bits = '1'] = /^([\da-f.:]+)(?:\/([1-9]\d*))?$/i.exec(value) ?? [];
  return isIP(address) !== 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
}

const port = variable('a number from 0 to 65535', (value) => /^\d+$/.test(value) && Number(value) <= 65_535);
const host = variable(
  'an address to listen on, like 127.0.0.1 or 0.0.0.0, with no port',
  (value) => isIP(value) !== 0 || /^[\w.-]+$/.test(value),
);
const webAddress = variable(
  'an address that starts with http:// or https://, with no login or query in it',
  urlLike(/^https?:\/\/[^@?#]+$/),
);

const variablesSchema = object({
  PORT: port.default('3000'),
  HOST: host.default('127.0.0.1'),
  HAAT_DATA_DIR: string().default('data'),
  DATABASE_URL: string().matches(
    /^postgres(ql)?:\/\//,
    'Set DATABASE_URL to an address like postgres://user:password@host/database, or unset it to use SQLite.',
  ),
  S3_URL: webAddress,
  S3_ACCESS_KEY_ID: string(),
  S3_SECRET_ACCESS_KEY: string(),
  S3_REGION: string().default('us-east-1'),
  PUBLIC_URL: variable(
    'an address like https://shop.example.in, with no path',
    urlLike(/^https?:\/\/[^\s/\\?#@*;,']+\/*$/),
  ),
  SMTP_URL: variable(
    'an address like smtps://user:password@host or smtp://host:587',
    urlLike(/^smtps?:\/\/[^/]/),
  ),
  HAAT_MAIL_FROM: variable('an e-mail address like orders@example.in', looksLikeEmail),
  HAAT_ADMIN_EMAIL: variable('an e-mail address like name@example.in', looksLikeEmail),
  HAAT_ADMIN_PASSWORD: variable(
    `a password of ${LIMITS.password.min} to ${LIMITS.credentialLength} characters`,
    ({ length }) => length >= LIMITS.password.min && length <= LIMITS.credentialLength,
  ),
  HAAT_RATE_LIMIT: string().oneOf(['on', 'off'], 'Set HAAT_RATE_LIMIT to on or off.'),
  HAAT_STAGING: string().oneOf(['on', 'off'], 'Set HAAT_STAGING to on or off.'),
  HAAT_BACKUPS: string().oneOf(['on', 'off'], 'Set HAAT_BACKUPS to on or off.'),
  HAAT_RENDER_MS: string()
    .matches(/^\d{1,5}$/, 'Set HAAT_RENDER_MS to a number of milliseconds, or 0.')
    .default('500'),
  HAAT_SERVICE_MS: string()
    .matches(/^[1-9]\d{0,4}$/, 'Set HAAT_SERVICE_MS to a number of milliseconds.')
    .default('10000'),
  HAAT_TRUSTED_PROXIES: variable(
    'addresses or ranges like 127.0.0.1 or 10.0.0.0/8, separated by commas, or else to bridge or none',
    (value) => value === 'none' || value === 'bridge' || listOf(value).every(isProxyRange),
  ).default('loopback'),
  HAAT_LOG: string().oneOf(['info', 'error', 'off'] as const, 'Set HAAT_LOG to info, error or off.'),
  HAAT_METRICS_PORT: port,
  HAAT_METRICS_HOST: host,
  HAAT_BUNDLE_ORIGINS: variable(
    'origins like https://cdn.example.in, with no path, separated by commas',
    (value) => listOf(value).every(urlLike(/^https?:\/\/[\w.:[\]-]+\/?$/)),
  ),
  CLOUDINARY_CLOUD_NAME: string(),
  CLOUDINARY_UPLOAD_PRESET: string(),
  CLOUDINARY_API_URL: webAddress.default('https://api.cloudinary.com'),
});

export type Variables = InferType<typeof variablesSchema>;

/** Checks the environment variables that Haat reads. A blank one counts as unset. */
export function readVariables(env: NodeJS.Dict<string>): Variables {
  const given = Object.keys(variablesSchema.fields).map((name) => [name, env[name]?.trim() || undefined]);
  try {
    return variablesSchema.validateSync(Object.fromEntries(given), { abortEarly: false });
  } catch (error) {
    throw ValidationError.isError(error) ? new OperatorError(error.errors[0]) : error;
  }
}
