import type { Reply } from '@haat/shared-contracts/api/protocol';
import { callApi, CallError } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { useParams } from '@haat/shared-contracts/browser/router';
import { getContactDetails, getPolicy } from '@haat/shared-contracts/settings/calls';
import { CONTACT_PAGE, POLICY_PAGES } from '@haat/shared-contracts/settings/settings';
import { FormattedText } from '@haat/shared-ui/formatted-text';
import { Page } from '@haat/shared-ui/layout/page';
import { NotFound } from '@haat/shared-ui/states/not-found';
import { Waiting } from '@haat/shared-ui/states/waiting';
import type { ReactNode } from 'react';
import { ContactPanels } from './contact-details';

interface LoadedPageProps<Content> {
  title: string;
  load: (signal: AbortSignal) => Promise<Reply<Content>>;
  children: (content: Content) => ReactNode;
}

function LoadedPage<Content>({ title, load, children }: LoadedPageProps<Content>): ReactNode {
  const query = useQuery({
    queryKey: ['settings', 'mfe-account', title],
    async queryFn({ signal }) {
      try {
        return (await load(signal)).data;
      } catch (error) {
        // The merchant has not filled this page in.
        if (error instanceof CallError && error.status === 404) return null;
        throw error;
      }
    },
  });
  if (query.data === null) return <NotFound />;
  const waiting = <Waiting query={query} />;
  return (
    <Page title={title} width="narrow">
      {query.data === undefined ? waiting : children(query.data)}
    </Page>
  );
}

export default function PolicyOrContactPage(): ReactNode {
  const { pageName = '' } = useParams();
  if (pageName === CONTACT_PAGE.name) {
    return (
      <LoadedPage title={CONTACT_PAGE.title} load={(signal) => callApi(getContactDetails, { signal })}>
        {(details) => <ContactPanels {...details} />}
      </LoadedPage>
    );
  }
  const [, title] = Object.entries(POLICY_PAGES).find(([name]) => name === pageName) ?? [];
  if (!title) return <NotFound />;
  return (
    <LoadedPage
      title={title}
      load={(signal) => callApi(getPolicy, { params: { policyName: pageName }, signal })}
    >
      {(policy) => <FormattedText html={policy.html} />}
    </LoadedPage>
  );
}
