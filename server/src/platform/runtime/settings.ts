import path from 'node:path';
import type { ShopInfo } from '@haat/shared-contracts/page/page-data';
import { OperatorError } from '../errors/operator-error';
import type { S3Settings } from '../files/s3-store';
import { listOf, readVariables, type Variables } from './variables';

export type Environment = Record<string, string | undefined>;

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
  /** Tests may fill this shop with goods and orders. */
  staging: boolean;
  /** This process may make the daily backup. */
  backups: boolean;
  /** How long a page waits for its first paint. With 0, none is tried. */
  renderMs: number;
  /** How long a team's service has to answer. */
  serviceMs: number;
  /** The addresses and ranges whose X-Forwarded-For is believed, or only `bridge` or `none`. */
  trustedProxies: string[];
  log?: Variables['HAAT_LOG'];
  metrics?: { port: number; host: string };
  /** The other origins that a release's files may live on. */
  bundleOrigins: string[];
  cloudinary: ShopInfo['cloudinary'];
}

function readCloudinary(variables: Variables): Settings['cloudinary'] {
  const { CLOUDINARY_CLOUD_NAME: cloud, CLOUDINARY_UPLOAD_PRESET: uploadPreset } = variables;
  if (!cloud && !uploadPreset) return null;
  if (!cloud || !uploadPreset) {
    throw new OperatorError('Set both CLOUDINARY_CLOUD_NAME and CLOUDINARY_UPLOAD_PRESET, or neither.');
  }
  const base = variables.CLOUDINARY_API_URL.replace(/\/+$/, '');
  return { uploadUrl: `${base}/v1_1/${encodeURIComponent(cloud)}/image/upload`, uploadPreset };
}

function readS3(variables: Variables): S3Settings | undefined {
  const { S3_URL: url, S3_ACCESS_KEY_ID: accessKeyId, S3_SECRET_ACCESS_KEY: secretAccessKey } = variables;
  if (!url && !accessKeyId && !secretAccessKey) return undefined;
  if (!url || !accessKeyId || !secretAccessKey) {
    throw new OperatorError('Set all of S3_URL, S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY, or none.');
  }
  return { url: url.replace(/\/+$/, ''), region: variables.S3_REGION, accessKeyId, secretAccessKey };
}

function readMetrics({ HAAT_METRICS_PORT: port, HAAT_METRICS_HOST: host }: Variables): Settings['metrics'] {
  if (port) return { port: Number(port), host: host ?? '127.0.0.1' };
  if (host) throw new OperatorError('Set HAAT_METRICS_PORT as well, or unset HAAT_METRICS_HOST.');
  return undefined;
}

export function readSettings(env: Environment): Settings {
  const variables = readVariables(env);
  return {
    port: Number(variables.PORT),
    host: variables.HOST,
    dataDir: path.resolve(variables.HAAT_DATA_DIR),
    databaseUrl: variables.DATABASE_URL,
    s3: readS3(variables),
    publicUrl: variables.PUBLIC_URL?.replace(/\/+$/, ''),
    smtpUrl: variables.SMTP_URL,
    mailFrom: variables.HAAT_MAIL_FROM,
    adminEmail: variables.HAAT_ADMIN_EMAIL,
    adminPassword: variables.HAAT_ADMIN_PASSWORD,
    rateLimit: variables.HAAT_RATE_LIMIT !== 'off',
    staging: variables.HAAT_STAGING === 'on',
    backups: variables.HAAT_BACKUPS !== 'off',
    renderMs: Number(variables.HAAT_RENDER_MS),
    serviceMs: Number(variables.HAAT_SERVICE_MS),
    trustedProxies: listOf(variables.HAAT_TRUSTED_PROXIES),
    log: variables.HAAT_LOG,
    metrics: readMetrics(variables),
    bundleOrigins: listOf(variables.HAAT_BUNDLE_ORIGINS).map((each) => new URL(each).origin),
    cloudinary: readCloudinary(variables),
  };
}
