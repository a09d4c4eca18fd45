import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { useLocation, useNavigate } from '@haat/shared-contracts/browser/router';
import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { getHome } from '@haat/shared-contracts/home/calls';
import { PATHS, searchPath } from '@haat/shared-contracts/paths';
import { SearchBox } from '@haat/shared-ui/controls/search-box';
import { usePageMeta } from '@haat/shared-ui/layout/page-meta';
import { usePageTitle } from '@haat/shared-ui/layout/use-page-title';
import { EmptyState } from '@haat/shared-ui/states/empty-state';
import { Waiting } from '@haat/shared-ui/states/waiting';
import { Store } from 'lucide-react';
import { useState, type FormEvent, type ReactNode } from 'react';
import { HomeSection } from './home-section';
import styles from './home.module.css';

const EAGER_SECTIONS = 2;

/** The form works before the page's code has loaded, too. */
function SearchForm(): ReactNode {
  const [text, setText] = useState('');
  const navigate = useNavigate();
  function search(event: FormEvent): void {
    event.preventDefault();
    void navigate(searchPath(text.trim()));
  }
  return (
    <form role="search" aria-label="Shop" action={PATHS.search} className={styles.search} onSubmit={search}>
      <SearchBox
        name="q"
        placeholder="Search the shop"
        value={text}
        onChange={setText}
        replayKey="home-search"
      />
    </form>
  );
}

export default function HomePage(): ReactNode {
  const { name, look } = shopFacts().store;
  // The shell's welcome has the page's heading, and leaves a visitor without the header's search.
  const underWelcome = useLocation().pathname === PATHS.landing && look.welcome;
  const query = useQuery({
    queryKey: ['products', 'mfe-catalog', 'home'],
    queryFn: async ({ signal }) => (await callApi(getHome, { signal })).data,
  });
  usePageTitle('Home');
  usePageMeta({ canonical: PATHS.landing });
  return (
    <div className={styles.home}>
      {!underWelcome && <h1 className="visually-hidden">{name}</h1>}
      {underWelcome && <SearchForm />}
      {!query.data && <Waiting query={query} />}
      {query.data?.every(({ kind }) => kind === 'recently-viewed') && (
        <EmptyState icon={Store} title="Opening Soon" text="Nothing is on sale yet." />
      )}
      {query.data?.map((section, index) => (
        <HomeSection key={index} section={section} eager={index < EAGER_SECTIONS} />
      ))}
    </div>
  );
}
