import type { EventDeclaration, EventSchemas } from '@haat/shared-contracts/bundle';
import type { EventShapes, PayloadShape, ReleaseEvents } from '@haat/shared-contracts/releases/release-file';
import type { SchemaDescription, SchemaFieldDescription } from 'yup';

type Described = Partial<SchemaDescription> & {
  type: string;
  fields?: Record<string, SchemaFieldDescription>;
  innerType?: SchemaFieldDescription | SchemaFieldDescription[];
};

function shapeOf(description: SchemaFieldDescription): PayloadShape {
  const { type, optional = true, nullable = false, oneOf, fields, innerType } = description as Described;
  return {
    type,
    // yup calls an object optional, yet gives it a default, so its type is never undefined.
    optional: optional && !(fields && (description as Described).default !== undefined),
    nullable,
    ...(oneOf?.length ? { oneOf } : {}),
    ...(fields && { fields: mapValues(fields, shapeOf) }),
    ...(innerType && !Array.isArray(innerType) && { items: shapeOf(innerType) }),
  };
}

function mapValues<From, To>(record: Record<string, From>, map: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]));
}

function shapesOf(schemas: EventSchemas = {}): EventShapes {
  return mapValues(schemas, (schema) => shapeOf(schema.describe()));
}

export function describeEvents({ publishes, subscribes, sends, handles }: EventDeclaration): ReleaseEvents {
  return {
    publishes: shapesOf(publishes),
    subscribes: shapesOf(subscribes),
    sends: shapesOf(sends),
    handles: shapesOf(handles),
  };
}
