import { object, type InferType, type StringSchema } from 'yup';
import { requiredText, text, trimmedText, wholeNumber } from '../api/input-fields';
import { LIMITS } from '../limits';
import {
  DEFAULT_DAILY_LIMITS,
  fillTemplate,
  GATEWAY_FORMATS,
  MESSAGE_KINDS,
  placeholdersIn,
  REQUEST_VALUES,
  type MessageKind,
} from './message-kinds';

const MAX_TEXT_LENGTH = 500;
const MAX_BODY_LENGTH = 4_000;
const MAX_DAILY_LIMIT = 1_00_000;
const HEADER_LINE = /^[\w-]+: *[!-~][ -~]*$/;
/** The HTTP client sets these. */
const RESERVED_HEADER = /^(host|content-length|transfer-encoding|connection):/i;

function template(
  label: string,
  maxLength: number,
  known: readonly string[],
): StringSchema<string | undefined, object, '', 'd'> {
  return text(label, maxLength)
    .default('')
    .test('placeholders', (value, { createError }) => {
      const unknown = placeholdersIn(value).find((name) => !known.includes(name));
      const choices = known.map((name) => `{{${name}}}`).join(', ');
      return (
        !unknown || createError({ message: `${label} cannot use {{${unknown}}}. It can use ${choices}` })
      );
    });
}

/** The server that a URL's template names. Undefined if it is no URL, or if a placeholder could change the server. */
export function gatewayOrigin(url: string): string | undefined {
  const [first, second] = ['1', '2'].map((value) => {
    try {
      return new URL(fillTemplate(url, () => value)).origin;
    } catch {
      return undefined;
    }
  });
  return /^https?:\/\//.test(url) && first === second ? first : undefined;
}

/** A placeholder is filled with a word, so one that stands outside quotes fails. */
function isJsonTemplate(body: string): boolean {
  try {
    JSON.parse(fillTemplate(body, () => 'x'));
    return true;
  } catch {
    return false;
  }
}

export function headerLines(headers: string): string[] {
  return headers
    .split(/[\r\n]+/)
    .map((line) => line.trim())
    .filter(Boolean);
}

const body = template('Body', MAX_BODY_LENGTH, REQUEST_VALUES).test('format', (value, context) => {
  // The outermost object is the gateway, for a message's own body too.
  const { format = 'json' } = context.from?.[context.from.length - 1]?.value as { format?: unknown };
  if (!value) return true;
  if (format === 'get') return context.createError({ message: 'Body must be empty for a GET request' });
  return (
    format !== 'json' ||
    isJsonTemplate(value) ||
    context.createError({ message: 'Body must be JSON, with each placeholder inside quotes' })
  );
});

const wordingSchema = object({
  text: trimmedText('Text').default(''),
  template: text('Template ID', 200).default(''),
  body,
});

function wording(kind: MessageKind): typeof wordingSchema {
  const { text: usual, values, title } = MESSAGE_KINDS[kind];
  const words = template('Text', MAX_TEXT_LENGTH, values)
    .default(usual)
    .test(
      'code',
      'Text must hold {{code}}',
      (value) => kind !== 'code' || placeholdersIn(value).includes('code'),
    );
  return wordingSchema.shape({ text: words }).typeError(`${title} must be an object`) as typeof wordingSchema;
}

export const gatewayInputSchema = object({
  format: trimmedText('Request')
    .oneOf(GATEWAY_FORMATS, `Request must be one of: ${GATEWAY_FORMATS.join(', ')}`)
    .default('json'),
  url: template('URL', LIMITS.urlLength, REQUEST_VALUES)
    .concat(requiredText('URL', LIMITS.urlLength))
    .test(
      'url',
      "URL must begin with https:// or http://, and have no placeholder in the server's name",
      (value) => !value || gatewayOrigin(value) !== undefined,
    ),
  headers: template('Headers', MAX_BODY_LENGTH, ['secret'])
    .test('lines', 'Headers must be one on each line, as in Authorization: Bearer {{secret}}', (value) =>
      headerLines(value).every((line) => HEADER_LINE.test(line)),
    )
    .test('reserved', 'Headers cannot set Host, Connection, Content-Length or Transfer-Encoding', (value) =>
      headerLines(value).every((line) => !RESERVED_HEADER.test(line)),
    ),
  body,
  secret: text('Secret', 1_000)
    .matches(/^[ -~]*$/, 'Secret must be ASCII characters on one line')
    .default('')
    .meta({
      description:
        'Never sent back. Leave it out to keep the saved one, while the URL names the same server.',
    }),
  successText: text('Success Text', 100)
    .default('')
    .meta({ description: 'If set, a reply that lacks it is a refusal, whatever its status.' }),
  dailyMessages: wholeNumber('Messages a Day', 1, MAX_DAILY_LIMIT).default(
    DEFAULT_DAILY_LIMITS.dailyMessages,
  ),
  dailyCodes: wholeNumber('Codes a Day', 1, MAX_DAILY_LIMIT).default(DEFAULT_DAILY_LIMITS.dailyCodes),
  messages: object({
    placed: wording('placed'),
    dispatched: wording('dispatched'),
    tracking: wording('tracking'),
    update: wording('update'),
    code: wording('code'),
  })
    .typeError('Messages must be an object')
    .meta({ description: "A message with an empty text is not sent. Its own body replaces the gateway's." }),
});

export type GatewayInput = InferType<typeof gatewayInputSchema>;
