import { array, object, type ArraySchema, type StringSchema } from 'yup';
import { requiredText, trimmedText } from '../api/input-fields';
import { LIMITS } from '../limits';
import { BUNDLE_NAME } from '../releases/inputs';
import { API_SCOPES, WEBHOOK_EVENTS } from './names';

function someOf<Name extends string>(
  label: string,
  table: Record<Name, string>,
): ArraySchema<Name[], object> {
  const names = Object.keys(table) as Name[];
  const unknown = `${label} may have only: ${names.join(', ')}`;
  return array(trimmedText(label).required(unknown).oneOf(names, unknown))
    .typeError(`${label} must be a list`)
    .required(`Choose at least one of the ${label}`)
    .min(1, `Choose at least one of the ${label}`);
}

function address(pattern: RegExp, without: string): StringSchema<string> {
  return requiredText('URL', LIMITS.urlLength).matches(pattern, {
    message: `URL must start with http:// or https://, and have no ${without}`,
    excludeEmptyString: true,
  });
}

export const serviceInputSchema = object({
  name: requiredText('Name', 40).matches(BUNDLE_NAME, {
    message: 'Name must be 2 to 40 lower-case letters, digits and hyphens',
    excludeEmptyString: true,
  }),
  url: address(/^https?:\/\/[^\s/@?#]+(\/[^\s?#]*)?$/, 'login or query'),
});

export const apiKeyInputSchema = object({
  label: requiredText('Label', 60),
  scopes: someOf('scopes', API_SCOPES),
});

export const webhookInputSchema = object({
  url: address(/^https?:\/\/[^\s/@?#]+([/?][^\s#]*)?$/, 'login'),
  events: someOf('events', WEBHOOK_EVENTS),
});
