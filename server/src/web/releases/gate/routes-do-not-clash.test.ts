import { madeUpBuild, problemsOf } from '../../../testing/test-releases';
import { routesDoNotClash } from './routes-do-not-clash';

function problemsAt(path: string) {
  const releases = [madeUpBuild('mfe-offers', { routes: [{ path, access: 'public', module: './page' }] })];
  return problemsOf(routesDoNotClash, releases);
}

test.each(['/robots.txt', '/Sitemap.xml', '/api/offers'])("%s is the server's", (path) => {
  expect(problemsAt(path)).toEqual([expect.stringContaining('paths that the server answers')]);
});

test.each(['/sitemap', '/help/robots.txt'])('%s is free', (path) => {
  expect(problemsAt(path)).toEqual([]);
});
