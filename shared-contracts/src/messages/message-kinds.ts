/** The messages that a shop sends to mobiles, and the placeholders that their texts and the gateway's request may use. */

const ORDER_VALUES = [
  'shop',
  'name',
  'order',
  'total',
  'link',
  'courier',
  'tracking',
  'trackingLink',
] as const;

const MESSAGE_VALUES = [...ORDER_VALUES, 'news', 'code'] as const;
export type MessageValue = (typeof MESSAGE_VALUES)[number];

interface MessageKindRule {
  title: string;
  /** No default holds the buyer's name, which a stranger could fill with words for someone else's phone. */
  text: string;
  values: readonly MessageValue[];
}

export const MESSAGE_KINDS = {
  placed: {
    title: 'Order Placed',
    text: '{{shop}}: Order {{order}} is placed. Pay Rs {{total}} on delivery. View or cancel: {{link}}',
    values: ORDER_VALUES,
  },
  dispatched: {
    title: 'Dispatched',
    text: '{{shop}}: Order {{order}} is on its way. Please keep Rs {{total}} ready. {{link}}',
    values: ORDER_VALUES,
  },
  tracking: {
    title: 'Dispatched with Tracking',
    text: '{{shop}}: Order {{order}} is on its way, {{courier}} {{tracking}}. Please keep Rs {{total}} ready. {{link}}',
    values: ORDER_VALUES,
  },
  update: { title: 'Other News', text: '{{shop}}: {{news}} {{link}}', values: [...ORDER_VALUES, 'news'] },
  code: {
    title: 'One-time Code',
    text: '{{code}} is your code for {{shop}}. Do not share it.',
    values: ['shop', 'code'],
  },
} as const satisfies Record<string, MessageKindRule>;

export type MessageKind = keyof typeof MESSAGE_KINDS;
export const MESSAGE_KIND_NAMES = Object.keys(MESSAGE_KINDS) as MessageKind[];

export const REQUEST_VALUES = ['mobile', 'text', 'template', 'secret', ...MESSAGE_VALUES] as const;

export const GATEWAY_FORMATS = ['json', 'form', 'get'] as const;
export const DEFAULT_DAILY_LIMITS = { dailyMessages: 500, dailyCodes: 200 };

const PLACEHOLDER = /\{\{ *(\w+) *\}\}/g;

export function placeholdersIn(template: string): string[] {
  return Array.from(template.matchAll(PLACEHOLDER), ([, name = '']) => name);
}

/** In one pass, so a value that looks like a placeholder stays as it is. */
export function fillTemplate(template: string, valueOf: (name: string) => string): string {
  return template.replace(PLACEHOLDER, (_match, name: string) => valueOf(name));
}
