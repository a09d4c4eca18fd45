import { isRecord } from '@haat/shared-contracts/api/stale';
import { ArraySchema, ObjectSchema, ValidationError, type AnyObjectSchema } from 'yup';
import { invalid } from '../errors/refusal';

/** Far above any schema's own limit. It only bounds the work of reporting on a list. */
const MAX_ITEMS = 1_000;

/** Runs before yup, because its `stripUnknown` takes a key such as `toString` for a declared field. */
function declaredPart(schema: unknown, value: unknown, field: string): unknown {
  if (schema instanceof ArraySchema && Array.isArray(value)) {
    if (value.length > MAX_ITEMS) throw invalid(field, `${field} has too many items`);
    return value.map((item) => declaredPart(schema.innerType, item, field));
  }
  if (!(schema instanceof ObjectSchema) || !isRecord(value)) return value;
  const present = Object.entries(schema.fields).filter(([key]) => Object.hasOwn(value, key));
  return Object.fromEntries(present.map(([key, inner]) => [key, declaredPart(inner, value[key], key)]));
}

/** The declared fields, cast by their schema. Anything wrong is a 400 that names the first wrong field. */
export function validate(schema: AnyObjectSchema, input: unknown = {}): unknown {
  if (!isRecord(input)) throw invalid('body', 'The request body must be a JSON object');
  try {
    return schema.validateSync(declaredPart(schema, input, ''), {
      abortEarly: false,
      disableStackTrace: true,
    });
  } catch (error) {
    if (!ValidationError.isError(error)) throw error;
    const first = error.inner[0] ?? error;
    throw invalid(first.path ?? 'body', first.message);
  }
}
