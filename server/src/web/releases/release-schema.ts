/** An uploaded `release.json` is checked here, whole, so that the gate and the page can trust its shape. */

import { ACCESS_LEVELS, STAFF_ROLES } from '@haat/shared-contracts/api/access';
import { BUNDLE_NAME, RELEASE_LIMITS } from '@haat/shared-contracts/releases/inputs';
import type { ReleaseFile } from '@haat/shared-contracts/releases/release-file';
import validVersion from 'semver/functions/valid';
import validRange from 'semver/ranges/valid';
import { array, boolean, lazy, mixed, number, object, string, ValidationError, type ISchema } from 'yup';
import { Refusal } from '../../platform/errors/refusal';

/** One segment, so it cannot leave its folder. */
export const FILE_NAME = /^[\w~@-][\w~@.-]{0,149}$/;

const MAX_WIDGET_HEIGHT = 1_000;
const ANY_NAME = /^[^\0]{1,200}$/;
const MODULE = /^\.(\/[\w.-]+)+$/;
const ROUTE_PATH = /^(\/|(\/:?[\w.~-]+)+)$/;

const word = string().required().max(200);
const count = number().required().min(0);
const range = word.test('range', '${path} must be a semver range', (value) => validRange(value) !== null);

const plainValue = mixed()
  .nullable()
  .test('plain', '${path} must be a plain value', (value) => !(value instanceof Object));

function listOf(item: ISchema<unknown>): ISchema<unknown> {
  return array(item).required().max(RELEASE_LIMITS.entries);
}

function tableOf(keys: RegExp, value: ISchema<unknown>): ISchema<unknown> {
  return lazy((table: unknown) => {
    const names = typeof table === 'object' && table ? Object.keys(table) : [];
    const bad = names.find((name) => !keys.test(name) || name in Object.prototype);
    if (bad === undefined && names.length <= RELEASE_LIMITS.entries) {
      return object(Object.fromEntries(names.map((name) => [name, value]))).required();
    }
    const fault =
      bad === undefined
        ? `more than ${RELEASE_LIMITS.entries} entries`
        : `the invalid name ${JSON.stringify(bad.slice(0, 200))}`;
    return mixed().test(
      'names',
      ({ path }) => `${path} has ${fault}`,
      () => false,
    );
  });
}

function optional(schema: ISchema<unknown>): ISchema<unknown> {
  return lazy((value) => (value === undefined ? mixed() : schema));
}

function payloadShape(depthLeft: number): ISchema<unknown> {
  if (depthLeft === 0) return mixed().test('depth', '${path} is nested too deeply', () => false);
  const inner = payloadShape(depthLeft - 1);
  return object({
    type: word,
    optional: boolean().required(),
    nullable: boolean().required(),
    oneOf: optional(listOf(plainValue)),
    fields: optional(tableOf(ANY_NAME, inner)),
    items: optional(inner),
  }).required();
}

const shape = payloadShape(RELEASE_LIMITS.payloadDepth);
const events = tableOf(ANY_NAME, shape);

function isFolderUrl(value: string): boolean {
  if (!/^https?:\/\/.+\/$/.test(value) || !URL.canParse(value)) return false;
  const { origin, pathname } = new URL(value);
  return origin + pathname === value;
}

const releaseFileSchema = object({
  format: number().required().oneOf([1], 'it was written by a newer preset, so upgrade the server first'),
  name: word.matches(BUNDLE_NAME),
  entry: word,
  render: string().max(200),
  styles: listOf(word),
  files: tableOf(
    new RegExp(`(?!.*\\.(br|gz)$)${FILE_NAME.source}`),
    object({
      integrity: word.matches(/^sha384-[A-Za-z0-9+/]{64}$/),
      bytes: count,
      brotliBytes: count,
    }).required(),
  ),
  modules: tableOf(MODULE, listOf(word)),
  routes: listOf(
    object({
      path: word.matches(ROUTE_PATH, '${path} may have only fixed segments and :parameters'),
      access: word.oneOf(ACCESS_LEVELS),
      staff: optional(listOf(word.oneOf(STAFF_ROLES))),
      module: word.matches(MODULE),
      firstPaint: string().max(200).matches(MODULE),
    }).required(),
  ),
  menu: listOf(
    object({
      label: word,
      path: word.matches(ROUTE_PATH),
      icon: word,
      order: number().required(),
    }).required(),
  ),
  services: listOf(word.matches(MODULE)),
  events: object({ publishes: events, subscribes: events, sends: events, handles: events }).required(),
  slots: optional(tableOf(ANY_NAME, object({ props: shape, modules: listOf(word) }).required())),
  widgets: optional(
    listOf(
      object({
        slot: word,
        module: word.matches(MODULE),
        order: number().required(),
        access: word.oneOf(ACCESS_LEVELS),
        staff: optional(listOf(word.oneOf(STAFF_ROLES))),
        height: number().min(0).max(MAX_WIDGET_HEIGHT),
        when: optional(tableOf(ANY_NAME, plainValue)),
        props: optional(shape),
      }).required(),
    ),
  ),
  provides: tableOf(
    ANY_NAME,
    object({
      version: word.test('version', '${path} must be a version', (value) => validVersion(value) !== null),
      exports: listOf(word),
      styles: optional(listOf(word)),
    }).required(),
  ),
  requires: tableOf(ANY_NAME, object({ range, imports: listOf(word) }).required()),
  api: range,
  budgetKb: count,
  globalCss: array(string().required()),
  sourceMaps: string().max(200),
  baseUrl: string()
    .max(500)
    .test(
      'url',
      'baseUrl must be a plain http(s) address that ends in a slash',
      (value) => value === undefined || isFolderUrl(value),
    ),
}).required();

function malformed(cause: string): Refusal {
  return new Refusal(400, `release.json is malformed: ${cause}`, { field: 'release' });
}

export function parseReleaseFile(json: string): ReleaseFile {
  if (json.length > RELEASE_LIMITS.descriptionBytes) {
    throw new Refusal(413, `release.json must be at most ${RELEASE_LIMITS.descriptionBytes / 1024} KB`);
  }
  let release: ReleaseFile;
  try {
    release = JSON.parse(json) as ReleaseFile;
    releaseFileSchema.validateSync(release, { strict: true });
  } catch (error) {
    throw malformed(error instanceof ValidationError ? error.message.slice(0, 400) : 'it is not valid JSON');
  }
  const named = [
    release.entry,
    ...(release.render ? [release.render] : []),
    ...release.styles,
    ...Object.values(release.modules).flat(),
    ...Object.values(release.provides).flatMap(({ styles = [] }) => styles),
  ];
  const unlisted = named.find((file) => !Object.hasOwn(release.files, file));
  if (unlisted) throw malformed(`it names ${unlisted}, which is not among its files`);
  return release;
}
