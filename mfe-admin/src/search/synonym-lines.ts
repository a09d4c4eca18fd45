/** The editor shows each group of synonyms as a line, with commas between its words. */

import { untrimmedText } from '@haat/shared-contracts/api/input-fields';
import { synonymsInputSchema } from '@haat/shared-contracts/search/inputs';
import { object, ValidationError } from 'yup';

export interface SynonymValues {
  lines: string;
}

/** Search ignores a comma inside a phrase, so it is shown as a space. */
export function toLines(groups: string[][]): string {
  return groups
    .map((group) => group.map((phrase) => phrase.replace(/\s*[,\n]\s*/g, ' ')).join(', '))
    .join('\n');
}

export function toGroups(lines = ''): string[][] {
  return lines
    .split('\n')
    .map((line) =>
      line
        .split(/[,\t]/)
        .map((phrase) => phrase.trim())
        .filter(Boolean),
    )
    .filter((group) => group.length > 0);
}

/** The latest saved lines, with the lines that were added and removed here since `start`. */
export function mergeLines(start: SynonymValues, typed: SynonymValues, latest: SynonymValues): SynonymValues {
  const [before, now] = [start.lines.split('\n'), typed.lines.split('\n')];
  const kept = latest.lines.split('\n').filter((line) => now.includes(line) || !before.includes(line));
  const added = now.filter((line) => !before.includes(line) && !kept.includes(line));
  return { lines: [...kept, ...added].filter(Boolean).join('\n') };
}

/** The server's rules, with a message that quotes the line at fault. */
export const synonymLinesSchema = object({
  lines: untrimmedText('Synonyms').test('groups', (lines, { createError }) => {
    const groups = toGroups(lines);
    try {
      synonymsInputSchema.validateSync({ groups });
      return true;
    } catch (error) {
      if (!(error instanceof ValidationError)) throw error;
      const group = groups[Number(/\d+/.exec(error.path ?? '')?.[0])];
      // A function, because yup would fill in any `${…}` in a string.
      return createError({
        message: () => (group ? `${error.message}: ${group.join(', ')}` : error.message),
      });
    }
  }),
});
