import { useSearchParams } from '@haat/shared-contracts/browser/router';
import { Page } from '@haat/shared-ui/layout/page';
import type { ReactNode } from 'react';
import { ImportJob } from './import-job';
import { SheetChooser } from './sheet-chooser';

export default function ImportPage(): ReactNode {
  // The import lives on the server and its id in the URL, so a reload loses nothing.
  const [params, setParams] = useSearchParams();
  const id = params.get('import');
  return (
    <Page
      title="Import Products"
      description="Add or update many products at once, from a spreadsheet."
      width="medium"
    >
      {id ? (
        <ImportJob key={id} id={id} />
      ) : (
        <SheetChooser
          optionsFrom={params.get('optionsFrom') ?? undefined}
          onUploaded={(uploaded) => setParams({ import: uploaded })}
        />
      )}
    </Page>
  );
}
