import { PAGE_DATA_ID, type PageData } from '../page/page-data';

export function readPageData(): PageData {
  const json = document.getElementById(PAGE_DATA_ID)?.textContent;
  if (!json) throw new Error('The page has no data from the server.');
  return JSON.parse(json) as PageData;
}
