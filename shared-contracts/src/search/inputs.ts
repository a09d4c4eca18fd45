import { array, object } from 'yup';
import { requiredText, text, wholeNumber } from '../api/input-fields';
import { LIMITS } from '../limits';

const { groups, wordsInGroup, length } = LIMITS.synonyms;

export const suggestionsQuerySchema = object({ q: text('q', LIMITS.searchLength) });

export const countedSearchSchema = object({ q: requiredText('q', LIMITS.searchLength) });

export const reportQuerySchema = object({
  days: wholeNumber('days', 1, LIMITS.searchReportDays).default(30),
});

export const synonymsInputSchema = object({
  groups: array(
    array(requiredText('A synonym', length))
      .typeError('Each of groups must be a list of words')
      .required('Each of groups must be a list of words')
      .min(2, 'A group of synonyms needs at least two words or phrases')
      .max(wordsInGroup, `A group of synonyms may have at most ${wordsInGroup} words or phrases`),
  )
    .typeError('groups must be a list')
    .required('groups is required')
    .max(groups, `There may be at most ${groups} groups of synonyms`),
});
