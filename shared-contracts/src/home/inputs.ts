import { array, object } from 'yup';
import { id, pictureUrl, text, trimmedText } from '../api/input-fields';
import { LIMITS } from '../limits';
import { SECTION_KINDS } from './section-kinds';

const section = object({
  kind: trimmedText('Kind')
    .required('Kind is required')
    .oneOf(SECTION_KINDS, `Kind must be one of: ${SECTION_KINDS.join(', ')}`),
  title: text('Heading', 100)
    .default('')
    .test(
      'needed',
      'A banner needs a heading, which also describes its picture',
      (title, { parent }) => title !== '' || (parent as { kind?: unknown }).kind !== 'banner',
    ),
  text: text('Text', 5_000).default(''),
  imageUrl: pictureUrl().notRequired().nonNullable('Image URL must be text').default(''),
  link: text('Link', LIMITS.urlLength)
    .default('')
    .matches(/^\/(?![/\\])\S*$/, {
      message: 'Link must be a path in this shop, such as /products/fashion',
      excludeEmptyString: true,
    }),
  categoryId: id('Category').default(''),
  collectionId: id('Collection').default(''),
})
  .typeError('A section must be an object')
  .required('A section must be an object');

export const homeLayoutInputSchema = object({
  sections: array(section)
    .typeError('Sections must be a list')
    .required('Sections is required')
    .max(LIMITS.homeSections, `The home page can have at most ${LIMITS.homeSections} sections`),
});
