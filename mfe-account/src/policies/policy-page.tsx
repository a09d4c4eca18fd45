import { useParams } from '@haat/shared-contracts/browser/router';
import type { PolicyPage } from '@haat/shared-contracts/settings/policy-page';
import { CONTACT_PAGE, POLICY_PAGES } from '@haat/shared-contracts/settings/settings';
import type { ContactDetails } from '@haat/shared-contracts/settings/shop-settings';
import { Page } from '@haat/shared-ui/layout/page';
import { LoadFailure } from '@haat/shared-ui/states/load-failure';
import { Loading } from '@haat/shared-ui/states/loading';
import { NotFound } from '@haat/shared-ui/states/not-found';
import type { ReactNode } from 'react';
import { ContactPanels } from './contact-details';
import { usePage } from './get-page';
import styles from './policies.module.css';

interface WrittenPageProps<Content> {
  title: string;
  url: string;
  children: (content: Content) => ReactNode;
}

function WrittenPage<Content>({ title, url, children }: WrittenPageProps<Content>): ReactNode {
  const query = usePage<Content>(url);
  if (query.data === null) return <NotFound />;
  const waiting = query.isError ? <LoadFailure query={query} /> : <Loading />;
  return (
    <Page title={title} width="narrow">
      {query.data === undefined ? waiting : children(query.data)}
    </Page>
  );
}

function Paragraphs({ text }: PolicyPage): ReactNode {
  return (
    <div className={styles.text}>
      {text.split(/\n\s*\n/).map((paragraph, index) => (
        <p key={index}>{paragraph}</p>
      ))}
    </div>
  );
}

export default function PolicyOrContactPage(): ReactNode {
  const { pageName = '' } = useParams();
  if (pageName === CONTACT_PAGE.name) {
    return (
      <WrittenPage<ContactDetails> title={CONTACT_PAGE.title} url="/api/contact">
        {(details) => <ContactPanels {...details} />}
      </WrittenPage>
    );
  }
  const [, title] = Object.entries(POLICY_PAGES).find(([name]) => name === pageName) ?? [];
  if (!title) return <NotFound />;
  return (
    <WrittenPage<PolicyPage> title={title} url={`/api/policies/${pageName}`}>
      {(policy) => <Paragraphs {...policy} />}
    </WrittenPage>
  );
}
