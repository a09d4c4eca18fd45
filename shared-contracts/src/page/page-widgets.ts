import type { ReleaseWidget } from '../releases/release-file';
import type { PageWidget } from './page-data';

export function pageWidgets(
  bundles: { name: string; widgets?: Omit<ReleaseWidget, 'props'>[] }[],
): PageWidget[] {
  return bundles
    .flatMap(({ name, widgets = [] }) =>
      widgets.map(({ slot, module, order, access, staff, height, when }) => ({
        bundle: name,
        slot,
        module,
        order,
        access,
        staff,
        height,
        when,
      })),
    )
    .sort((a, b) => a.order - b.order);
}
