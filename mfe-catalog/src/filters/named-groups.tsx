import { filterKey } from '@haat/shared-contracts/catalog/filter-key';
import type { Facets } from '@haat/shared-contracts/search/facets';
import type { ReactNode } from 'react';
import { ValueGroup } from './value-group';

interface NamedGroupsProps {
  offered: Facets['options'];
  counted: Facets['options'] | undefined;
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

/** The groups of one filter whose values are written `Name:Value`: the options, or the tags. */
export function NamedGroups({ offered, counted, ...choice }: NamedGroupsProps): ReactNode {
  return offered.map(({ name, values }) => (
    <ValueGroup
      key={name}
      legend={name}
      offered={values}
      counted={counted && (counted.find((group) => filterKey(group.name) === filterKey(name))?.values ?? [])}
      prefix={`${name}:`}
      {...choice}
    />
  ));
}
