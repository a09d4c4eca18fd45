import { readPageData } from '@haat/shared-contracts/host/page';
import { PAGE_DATA_ID } from '@haat/shared-contracts/page-data';
import { collectsTax, type StoreSettings } from '@haat/shared-contracts/store';

/** The product form reads these two from the page, and would ask for prices on the old basis until a reload. */
export function updatePageFacts({ tax, seller }: StoreSettings): void {
  const data = readPageData();
  const store = { ...data.shop.store, ...tax, collectsTax: collectsTax(seller) };
  const script = document.getElementById(PAGE_DATA_ID);
  if (script) script.textContent = JSON.stringify({ ...data, shop: { ...data.shop, store } });
}
