/** What a React team would write without reading the manual works, or its build says what to write instead. */

import { fixtureReleases } from '../testing/fixture-releases';
import { tinyRemote } from '../testing/fixture-sources';
import { releaseSuite, seeHeading } from '../testing/remote-pages';

const PAGE = `
  import { useQuery } from '@tanstack/react-query';
  import { Card, Col, Container, Row, Tab, Table, Tabs } from 'react-bootstrap';
  import { Link, useSearchParams } from 'react-router-dom';
  import { callService } from '@haat/shared-contracts/integrations/call-service';
  import styles from './page.module.css';
  export default function Page() {
    const { status } = useQuery({ queryKey: ['offers'], queryFn: () => callService('offers', { url: 'all' }) });
    return <Container><h1>Offers in {useSearchParams()[0].get('city')}</h1><p>Service: {status}</p>
      <Row><Col><Card className={styles.card}><Link to="/cart/list">To the cart</Link></Card></Col></Row>
      <Tabs><Tab eventKey="a" title="A"><Table><tbody><tr><td>First</td></tr></tbody></Table></Tab><Tab eventKey="b" title="B">Second</Tab></Tabs>
    </Container>;
  }`;

const built = fixtureReleases({
  natural: tinyRemote('mfe-offers', {
    describes:
      "budgetKb: 40, routes: [{ ...routes[0], firstPaint: './page' }, { path: '/offers/later', access: 'public', module: './page' }]",
    files: { 'src/page.tsx': PAGE, 'src/page.module.css': '.card { display: grid }' },
  }),
  mistaken: tinyRemote('mfe-offers', {
    describes: 'budgetKb: 60',
    prelude: `
      import { BrowserRouter } from 'react-router';
      import { toast } from 'react-toastify';
      import { connectBus } from '@haat/shared-contracts/browser/bus';
      const bus = connectBus();
      // bus.send('commented:out', {});
      bus.send('cart:add', { BrowserRouter, toast });`,
  }),
});
const suite = releaseSuite();

beforeAll(() => suite.desk.release(built.natural));

const STYLES = `[['.container', 'paddingLeft'], ['.row', 'display'], ['.card', 'borderTopWidth'], ['.card', 'display'], ['.table td', 'paddingTop'],
  ['.nav-tabs', 'display'], ['.tab-pane:not(.active)', 'display']].map(([selector, name]) => getComputedStyle(document.querySelector(selector))[name])`;
const STYLED = ['12px', 'flex', '1px', 'grid', '8px', 'flex', 'none'];

test("react-bootstrap's components are styled, and the router and the query cache are the shell's", async () => {
  expect(built.natural.errors).toEqual([]);
  const page = await suite.newPage();
  await page.goto('/offers/later?city=Pune');
  await seeHeading(page, 'Offers in Pune');
  await page.getByText('Service: error').waitFor();
  expect(await page.evaluate(STYLES)).toEqual(STYLED);
  await page.getByRole('link', { name: 'To the cart' }).click();
  await seeHeading(page, 'Your Cart');
});

test('its first paint is styled too, and does not wait for a service', async () => {
  const page = await suite.newPage({ javaScriptEnabled: false });
  await page.goto('/offers');
  await page.getByText('Service: pending').waitFor();
  expect(await page.evaluate(STYLES)).toEqual(STYLED);
});

test('a second router, a toast and an undeclared event each fail the build, with what to write instead', () => {
  expect(built.mistaken.errors).toEqual([
    expect.stringMatching(/not provide BrowserRouter from react-router-dom.*list each page under `routes`/),
    expect.stringMatching(/src\/page.tsx imports react-toastify.*bus.send\('notice:show'/),
    expect.stringMatching(/src\/page.tsx uses the event cart:add. Add it, with its schema, to `sends`/),
  ]);
});
