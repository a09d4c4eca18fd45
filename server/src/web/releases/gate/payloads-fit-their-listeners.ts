import type { PayloadShape } from '@haat/shared-contracts/releases/release-file';
import { nameOf } from '../release';
import { entriesOf, type Violation, type Rule } from './composition';

/** The items of a list that does not say what it holds. */
const ANYTHING: PayloadShape = { type: 'mixed', optional: true, nullable: false };

/** The ways in which a value of the `given` shape could surprise code that expects the `wanted` one. */
export function mismatches(
  given: PayloadShape | undefined,
  wanted: PayloadShape,
  path = 'payload',
): string[] {
  if (!given) return wanted.optional ? [] : [`${path} is missing`];
  if (given.optional && !wanted.optional) return [`${path} may be missing`];
  if (given.nullable && !wanted.nullable) return [`${path} may be null`];
  if (wanted.type !== 'mixed' && given.type !== wanted.type)
    return [`${path} is of type ${given.type}, not ${wanted.type}`];
  const { oneOf, items, fields = {} } = wanted;
  if (oneOf && !given.oneOf?.every((value) => oneOf.includes(value))) {
    return [`${path} may be other than ${oneOf.join(', ')}`];
  }
  return [
    ...(items ? mismatches(given.items ?? ANYTHING, items, `${path}[]`) : []),
    ...Object.entries(fields).flatMap(([name, field]) =>
      mismatches(given.fields?.[name], field, `${path}.${name}`),
    ),
  ];
}

const PAIRS = [
  ['publishes', 'subscribes'],
  ['sends', 'handles'],
] as const;

export const payloadsFitTheirListeners: Rule = ({ releases }) =>
  PAIRS.flatMap(([gives, takes]) =>
    entriesOf(releases, ({ events }) => events[gives]).flatMap((source) =>
      entriesOf(releases, ({ events }) => events[takes]).flatMap((listener): Violation[] => {
        const faults = listener.name === source.name ? mismatches(source.value, listener.value) : [];
        if (faults.length === 0) return [];
        const sides = `${source.name} from ${nameOf(source.release)} does not fit ${nameOf(listener.release)}`;
        return [
          {
            problem: `The event ${sides}: ${faults.join('; ')}.`,
            remedy:
              'Add the new field beside the old one, release both sides, and only then drop the old one.',
          },
        ];
      }),
    ),
  );
