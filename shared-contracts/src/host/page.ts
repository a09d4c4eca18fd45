import { PAGE_DATA_ID, type PageData } from '../page/page-data';

const parsed = new WeakMap<Element, PageData>();

export function readPageData(): PageData {
  const script = document.getElementById(PAGE_DATA_ID);
  if (!script?.textContent) throw new Error('The page has no data from the server.');
  const data = parsed.get(script) ?? (JSON.parse(script.textContent) as PageData);
  parsed.set(script, data);
  return data;
}
