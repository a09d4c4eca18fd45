import { callApi } from '@haat/shared-contracts/browser/http';
import { useQuery } from '@haat/shared-contracts/browser/query';
import { Link, useSearchParams } from '@haat/shared-contracts/browser/router';
import { PATHS } from '@haat/shared-contracts/paths';
import { listProducts } from '@haat/shared-contracts/search/calls';
import { Page } from '@haat/shared-ui/layout/page';
import { LoadFailure } from '@haat/shared-ui/states/load-failure';
import { Loading } from '@haat/shared-ui/states/loading';
import { Circle, CircleCheck } from 'lucide-react';
import { Fragment, useState, type ReactNode } from 'react';
import { useSettings } from '../settings/get-settings';
import styles from './setup.module.css';
import { stepsOf, type Step } from './steps';

function Guide({ steps }: { steps: Step[] }): ReactNode {
  const [params] = useSearchParams();
  const left = steps.filter(({ done }) => !done);
  // A step stays on screen once it is saved.
  const [first] = useState(left[0]?.name);
  const at = Math.max(
    0,
    steps.findIndex(({ name }) => name === (params.get('step') ?? first)),
  );
  const [current, next] = steps.slice(at);
  return (
    <div className={styles.guide}>
      <nav aria-label="Steps">
        <p role="status">{left.length > 0 ? `${left.length} of ${steps.length} left` : 'All done'}</p>
        {steps.map(({ name, label, done }) => (
          <Link key={name} to={`?step=${name}`} aria-current={name === current?.name ? 'step' : undefined}>
            {done ? (
              <CircleCheck size={18} className="text-success" role="img" aria-label="Done:" />
            ) : (
              <Circle size={18} />
            )}
            {label}
          </Link>
        ))}
      </nav>
      <div>
        <Fragment key={current?.name}>{current?.body}</Fragment>
        {next ? (
          <Link to={`?step=${next.name}`} className="btn btn-outline-secondary mt-3">
            Next: {next.label}
          </Link>
        ) : (
          // The new name and look come with a new page.
          <a href={PATHS.landing} className="btn btn-outline-secondary mt-3">
            See Your Shop
          </a>
        )}
      </div>
    </div>
  );
}

export default function SetupPage(): ReactNode {
  const settings = useSettings();
  const goods = useQuery({
    queryKey: ['products', 'mfe-admin', 'any'],
    queryFn: async ({ signal }) =>
      (await callApi(listProducts, { query: { limit: 1 }, signal })).data.length > 0,
  });
  const failed = [settings, goods].find(({ isError }) => isError);
  const waiting = failed ? <LoadFailure query={failed} /> : <Loading />;
  return (
    <Page
      title="Set Up Your Shop"
      description="Save each step. You can change any of them later in Settings."
      width="medium"
    >
      {settings.data && goods.data !== undefined ? (
        <Guide steps={stepsOf(settings.data, goods.data)} />
      ) : (
        waiting
      )}
    </Page>
  );
}
