/** The steps of the guide that are no section of the settings. */

import { callApi, reasonOf } from '@haat/shared-contracts/browser/http';
import { useMutation } from '@haat/shared-contracts/browser/query';
import { Link } from '@haat/shared-contracts/browser/router';
import { shopFacts } from '@haat/shared-contracts/browser/shop';
import { PATHS } from '@haat/shared-contracts/paths';
import { sendTestMail } from '@haat/shared-contracts/settings/calls';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { Panel } from '@haat/shared-ui/layout/panel';
import type { ReactNode } from 'react';

export function MailStep(): ReactNode {
  const test = useMutation({ mutationFn: () => callApi(sendTestMail, { basedOn: undefined, timeout: 0 }) });
  if (!shopFacts().sendsMail) {
    return (
      <Panel title="Mail">
        No mail server is set, so buyers hear nothing of their orders and cannot reset a password. Ask whoever
        runs the server to set <code>SMTP_URL</code>, then come back to send a test.
      </Panel>
    );
  }
  return (
    <Panel title="Mail">
      <p>A mail server is set. Send yourself a test, and see that it arrives outside the spam folder.</p>
      <BusyButton busy={test.isPending} onClick={() => test.mutate()}>
        Send a Test Mail
      </BusyButton>
      <p role="status" className="mt-3 mb-0 text-break">
        {test.error ? reasonOf(test.error) : test.data?.msg}
      </p>
    </Panel>
  );
}

export function GoodsStep(): ReactNode {
  return (
    <Panel title="Goods">
      <p>
        Bring a spreadsheet, or an export from Shopify or WooCommerce. The home page fills itself from your
        goods.
      </p>
      <div className="d-flex flex-wrap gap-2">
        <Link to={PATHS.importProducts} className="btn btn-primary">
          Import Products
        </Link>
        <Link to={PATHS.uploadProduct} className="btn btn-outline-secondary">
          Upload One
        </Link>
      </div>
    </Panel>
  );
}
