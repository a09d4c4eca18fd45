import type { PayloadShape, ReleaseWidget } from '@haat/shared-contracts/releases/release-file';
import { nameOf } from '../release';
import { slotsOf, widgetsOf, type Rule, type Violation } from './composition';
import { mismatches } from './payloads-fit-their-listeners';

/** A `when` that can never hold would hide the widget without a word. */
function impossibleConditions({ when = {} }: ReleaseWidget, { fields = {} }: PayloadShape): string[] {
  return Object.entries(when)
    .filter(([name, value]) => ![typeof value, 'mixed'].includes(fields[name]?.type ?? ''))
    .map(([name, value]) => `props.${name} can never be ${JSON.stringify(value)}`);
}

/** A widget whose slot nobody offers lies dormant, so it never holds up the owner's rollback. */
export const slotsFitTheirWidgets: Rule = ({ releases, before }) =>
  slotsOf(releases).flatMap(({ release: owner, name, value: { props: given } }) =>
    widgetsOf(releases)
      .filter(({ widget }) => widget.slot === name)
      .flatMap(({ release, widget }): Violation[] => {
        const former = release === owner ? undefined : slotsOf(before).find((slot) => slot.name === name);
        const faults = [
          ...mismatches(given, widget.props ?? former?.value.props ?? given, 'props'),
          ...impossibleConditions(widget, given),
        ];
        if (faults.length === 0) return [];
        const sides = `${name} of ${nameOf(owner)} does not fit the widget ${widget.module} of ${nameOf(release)}`;
        return [
          {
            problem: `The slot ${sides}: ${faults.join('; ')}.`,
            remedy: `Add the new prop beside the old one, and drop the old one once the widget's \`props\` no longer has it.`,
          },
        ];
      }),
  );
