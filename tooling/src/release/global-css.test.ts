import { findGlobalCss } from './global-css';

test.each([
  '.m_a{color:red}',
  'div.m_a.modal > div{color:red}',
  '[aria-expanded] > .m_a{color:red}',
  ':is(.m_a, .m_b) p{color:red}',
  '@media (min-width:1px){.m_a p{color:red}}',
  '@keyframes m_fade{to{opacity:0}}',
])('%s stays inside its bundle', (css) => {
  expect(findGlobalCss(css)).toEqual([]);
});

test.each([
  ['.m_a,.btn{color:red}', '.btn'],
  [':root{--haat-radius:0}', ':root'],
  ['p:not(.m_a){color:red}', 'p:not(.m_a)'],
  ['body:has(.m_a){color:red}', 'body:has(.m_a)'],
  [':is(.m_a,h1){color:red}', ':is(.m_a,h1)'],
  ['@media print{h1{color:red}}', 'h1'],
  ['@keyframes spinner-border{to{opacity:0}}', '@keyframes spinner-border'],
  ['@font-face{font-family:Roboto}', '@font-face'],
])('%s is global', (css, found) => {
  expect(findGlobalCss(css)).toEqual([found]);
});
