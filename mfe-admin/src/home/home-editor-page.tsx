import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { Link } from '@haat/shared-contracts/browser/router';
import { getHomeLayout, saveHomeLayout } from '@haat/shared-contracts/home/calls';
import { homeLayoutInputSchema } from '@haat/shared-contracts/home/inputs';
import type { HomeLayout } from '@haat/shared-contracts/home/section';
import { PATHS } from '@haat/shared-contracts/paths';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { Page } from '@haat/shared-ui/layout/page';
import { Waiting } from '@haat/shared-ui/states/waiting';
import type { ReactNode } from 'react';
import { useChange, type Edit } from '../use-change';
import { SectionList } from './section-list';

export default function HomeEditorPage(): ReactNode {
  const query = useQuery({
    queryKey: ['settings', 'mfe-admin', 'home'],
    queryFn: async ({ signal }) => (await callApi(getHomeLayout, { signal }))?.data ?? null,
  });
  const save = useChange({
    send: (change: Edit<HomeLayout>) => callApi(saveHomeLayout, change),
    topics: ['settings', 'products'],
    failureNotice: true,
  });
  const view = (
    <Link to={PATHS.landing} className="btn btn-outline-secondary">
      View
    </Link>
  );
  return (
    <Page
      title="Home Page"
      description="A section with nothing to show is left out."
      width="narrow"
      aside={view}
    >
      {!query.data && <Waiting query={query} />}
      {query.data && (
        <Form
          className="d-flex flex-column gap-3"
          schema={homeLayoutInputSchema}
          initialValues={query.data}
          basedOn={query.data}
          onSubmit={(body, _helpers, basedOn) => save.mutateAsync({ body, basedOn })}
        >
          <SectionList />
          <SubmitButton>Save Home Page</SubmitButton>
        </Form>
      )}
    </Page>
  );
}
