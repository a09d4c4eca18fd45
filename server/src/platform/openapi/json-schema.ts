import type { ISchema, SchemaDescription, SchemaFieldDescription } from 'yup';

export interface JsonSchema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  items?: JsonSchema;
  anyOf?: JsonSchema[];
  enum?: unknown[];
  default?: unknown;
  pattern?: string;
  contentMediaType?: string;
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
}

/** A schema with a `name` in its `meta` is written once here, and referred to. */
export type Components = Record<string, JsonSchema>;

type Described = SchemaDescription & {
  fields?: Record<string, SchemaFieldDescription>;
  innerType?: SchemaFieldDescription;
};

const BOUNDS: Record<string, Record<string, keyof JsonSchema>> = {
  string: { min: 'minLength', max: 'maxLength' },
  number: { min: 'minimum', max: 'maximum', more: 'exclusiveMinimum' },
  array: { min: 'minItems', max: 'maxItems' },
};

function boundsOf({ type, tests }: Described): JsonSchema {
  const params = tests.flatMap((test) => Object.entries(test.params ?? {}));
  return Object.fromEntries(
    params.flatMap(([name, value]): [string, unknown][] => {
      // JSON Schema's patterns have no flags.
      if (value instanceof RegExp) return value.flags ? [] : [['pattern', value.source]];
      const keyword = BOUNDS[type]?.[name];
      return keyword ? [[keyword, value]] : [];
    }),
  );
}

function typeOf({ type, tests }: Described): string {
  if (tests.some(({ name }) => name === 'integer')) return 'integer';
  return type === 'mixed' ? 'object' : type;
}

function convert(field: SchemaFieldDescription, components: Components): JsonSchema {
  const described = field as Described;
  const { fields, innerType, oneOf, nullable } = described;
  const { name, description } = (described.meta ?? {}) as { name?: string; description?: string };
  const entries = Object.entries(fields ?? {}) as [string, Described][];
  const schema: JsonSchema = {
    type: typeOf(described),
    ...(description && { description }),
    ...boundsOf(described),
    ...(oneOf.length > 0 && { enum: oneOf }),
    ...(innerType && { items: convert(innerType, components) }),
    ...(!fields && described.default !== undefined && { default: described.default }),
    ...(fields && {
      properties: Object.fromEntries(entries.map(([key, inner]) => [key, convert(inner, components)])),
      required: entries.filter(([, inner]) => !inner.optional).map(([key]) => key),
    }),
  };
  if (name) components[name] = schema;
  const used = name ? { $ref: `#/components/schemas/${name}` } : schema;
  return nullable ? { anyOf: [used, { type: 'null' }] } : used;
}

export function toJsonSchema(schema: Pick<ISchema<unknown>, 'describe'>, components: Components): JsonSchema {
  return convert(schema.describe(), components);
}
