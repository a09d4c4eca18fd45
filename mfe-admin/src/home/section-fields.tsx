import { useCategories } from '@haat/shared-contracts/browser/categories';
import type { SectionKind } from '@haat/shared-contracts/home/section-kinds';
import { SelectField } from '@haat/shared-ui/forms/select-field';
import { TextField } from '@haat/shared-ui/forms/text-field';
import type { ReactNode } from 'react';
import { useCollections } from '../collections/get-collections';
import { PictureSetting } from '../settings/picture-setting';

export const KIND_LABELS: Record<SectionKind, string> = {
  banner: 'Banner',
  categories: 'Category Tiles',
  newest: 'New Arrivals',
  'best-sellers': 'Best Sellers',
  'top-rated': 'Top Rated',
  collection: 'Collection',
  'recently-viewed': 'Recently Viewed',
  promises: 'Promises',
  text: 'Text',
};

const ROWS: SectionKind[] = ['newest', 'best-sellers', 'top-rated'];

function CollectionField({ name }: { name: string }): ReactNode {
  const options = (useCollections().data ?? []).map(({ _id, title }) => ({ _id, name: title }));
  return <SelectField name={name} label="Collection" placeholder="Choose one" options={options} />;
}

/** `path` names the section in the form. */
export function SectionFields({ kind, path }: { kind: SectionKind; path: string }): ReactNode {
  const categories = useCategories().data ?? [];
  return (
    <>
      <TextField name={`${path}.title`} label="Heading" autoComplete="off" />
      {kind === 'banner' && (
        <>
          <TextField name={`${path}.text`} label="Text" autoComplete="off" />
          <TextField
            name={`${path}.link`}
            label="Link"
            hint="Where Shop Now leads, such as /products/fashion?brand=Loom"
          />
          <PictureSetting
            name={`${path}.imageUrl`}
            label="Picture"
            hint="About twice as wide as it is high. Its edges may be cropped."
          />
        </>
      )}
      {ROWS.includes(kind) && (
        <SelectField
          name={`${path}.categoryId`}
          label="From"
          placeholder="The whole shop"
          options={categories}
        />
      )}
      {kind === 'collection' && <CollectionField name={`${path}.collectionId`} />}
      {kind === 'promises' && (
        <TextField name={`${path}.text`} label="Promises" rows={3} hint="One on each line." />
      )}
      {kind === 'text' && (
        <TextField
          name={`${path}.text`}
          label="Text"
          rows={5}
          hint="Markdown works: **bold**, - lists and [links](/pages/about)."
        />
      )}
    </>
  );
}
