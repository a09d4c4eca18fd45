import { bodyLines, type Line } from '../../../platform/tabular/body-lines';
import type { Grid } from '../../../platform/tabular/grid';
import type { Header } from './find-header';
import type { SheetFindings } from './findings';

/** A remark or a heading. In a sheet of SKU and MRP, though, a lone SKU is a row that changes nothing. */
function isRemark(text: string, { places }: Header): boolean {
  return places.has('title') ? places.size > 2 || !places.has('mrp') : /\s/.test(text);
}

export function productLines(
  grid: Grid,
  header: Header,
  separated: boolean,
  findings: SheetFindings,
): Line[] {
  const numberPlaces = (['price', 'mrp', 'stock'] as const).map((field) => header.places.get(field));
  return bodyLines(
    grid,
    { ...header, separated, rowIs: 'a product', numberPlaces, isRemark: (text) => isRemark(text, header) },
    findings,
  );
}
