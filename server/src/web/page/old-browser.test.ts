import { oldBrowserNotice } from './old-browser';

const android = (chrome) =>
  `Mozilla/5.0 (Linux; Android 8.1.0; wv) AppleWebKit/537.36 (KHTML, like Gecko) Version/4.0 Chrome/${chrome}.0.1.2 Mobile Safari/537.36`;
const iphone = (os, app = `Version/${os}.0`) =>
  `Mozilla/5.0 (iPhone; CPU iPhone OS ${os}_4 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) ${app} Mobile/15E148 Safari/604.1`;

test.each([
  android(79),
  iphone(13),
  iphone(12, 'CriOS/120.0'),
  'Mozilla/5.0 (Mobile; LYF/F90M; rv:48.0) Gecko/48.0 Firefox/48.0 KAIOS/2.5',
  'Mozilla/5.0 (Windows NT 10.0; Trident/7.0; rv:11.0) like Gecko',
])('tells an old browser so: %s', (userAgent) => {
  expect(oldBrowserNotice(userAgent)).toEqual([expect.stringContaining('too old')]);
});

test.each([android(80), android(141), iphone(14), 'WhatsApp/2.24', undefined])(
  'says nothing to %s',
  (userAgent) => {
    expect(oldBrowserNotice(userAgent)).toEqual([]);
  },
);
