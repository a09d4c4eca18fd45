import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { getSynonyms } from '@haat/shared-contracts/search/calls';
import { Page } from '@haat/shared-ui/layout/page';
import { Panel } from '@haat/shared-ui/layout/panel';
import { Waiting } from '@haat/shared-ui/states/waiting';
import { useRef, type ReactNode } from 'react';
import { REPORT_DAYS, SearchReport } from './search-report';
import { SynonymsForm, type SynonymsEditor } from './synonyms-form';

export default function SearchPage(): ReactNode {
  const editor = useRef<SynonymsEditor>(null);
  const query = useQuery({
    queryKey: ['synonyms', 'mfe-admin'],
    queryFn: async ({ signal }) => (await callApi(getSynonyms, { signal }))?.data ?? null,
    // Never cached between visits, so the form starts from what is stored.
    gcTime: 0,
  });
  return (
    <Page
      title="Search"
      description={`Your synonyms, and what shoppers searched for in the last ${REPORT_DAYS} days.`}
    >
      <Panel title="Synonyms">
        {query.data ? <SynonymsForm saved={query.data} editor={editor} /> : <Waiting query={query} />}
      </Panel>
      {!query.isPending && <SearchReport onAddSynonym={(words) => editor.current?.startGroup(words)} />}
    </Page>
  );
}
