import { OLDEST_BROWSERS } from '@haat/shared-contracts/page/browsers';

/** In order: every browser on iOS runs the system's engine, and browsers built on Chrome also name Safari. */
const VERSIONS: [RegExp, number][] = [
  [/\(i(?:Phone|Pad|Pod)[^)]* OS (\d+)_/, OLDEST_BROWSERS.ios],
  [/Chrome\/(\d+)/, OLDEST_BROWSERS.chrome],
  [/Firefox\/(\d+)/, OLDEST_BROWSERS.firefox],
  [/Version\/(\d+)[^(]*Safari/, OLDEST_BROWSERS.safari],
];

function isTooOld(userAgent: string): boolean {
  if (/Trident\/|MSIE |Opera Mini\//.test(userAgent)) return true;
  const known = VERSIONS.find(([pattern]) => pattern.test(userAgent));
  return known !== undefined && Number(known[0].exec(userAgent)?.[1]) < known[1];
}

const { chrome, ios, firefox } = OLDEST_BROWSERS;
const NOTICE = `<p class="haat-old" role="alert">This browser is too old to shop here. Please update it, or use Chrome ${chrome}, iOS ${ios}, Firefox ${firefox} or later.</p>`;

/** The page's first lines for a browser that is older than those supported. An unknown browser gets none. */
export function oldBrowserNotice(userAgent = ''): string[] {
  return isTooOld(userAgent.slice(0, 512)) ? [NOTICE] : [];
}
