import type { EventDeclaration, EventSchemas } from '@haat/shared-contracts/bundle';
import type { EventShapes, PayloadShape, ReleaseEvents } from '@haat/shared-contracts/releases/release-file';
import type { ISchema, SchemaDescription } from 'yup';

/** What an object's or a list's schema holds, which `describe()` does not tell in full. */
interface SchemaParts {
  fields?: Record<string, ISchema<unknown>>;
  innerType?: ISchema<unknown>;
  spec?: object;
  internalTests?: { optionality?: unknown };
}

/** yup describes every object as optional, but its type is so only after `.optional()` or `.default(undefined)`. */
function isOptional(schema: SchemaParts, described: Partial<SchemaDescription>): boolean {
  const { type, optional = true } = described;
  if (!optional || type !== 'object') return optional;
  const hasOwnDefault = 'default' in (schema.spec ?? {});
  return hasOwnDefault ? described.default === undefined : Boolean(schema.internalTests?.optionality);
}

export function shapeOf(schema: ISchema<unknown>): PayloadShape {
  const described = schema.describe() as Partial<SchemaDescription> & { type: string };
  const { type, nullable = false, oneOf } = described;
  const parts = schema as SchemaParts;
  return {
    type,
    optional: isOptional(parts, described),
    nullable,
    ...(oneOf?.length ? { oneOf } : {}),
    ...(parts.fields && { fields: mapValues(parts.fields, shapeOf) }),
    ...(parts.innerType && { items: shapeOf(parts.innerType) }),
  };
}

function mapValues<From, To>(record: Record<string, From>, map: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));
}

function shapesOf(schemas: EventSchemas = {}): EventShapes {
  return mapValues(schemas, shapeOf);
}

export function describeEvents({ publishes, subscribes, sends, handles }: EventDeclaration): ReleaseEvents {
  return {
    publishes: shapesOf(publishes),
    subscribes: shapesOf(subscribes),
    sends: shapesOf(sends),
    handles: shapesOf(handles),
  };
}
