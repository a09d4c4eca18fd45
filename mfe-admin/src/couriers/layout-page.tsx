import { ADMIN_PATHS } from '@haat/shared-contracts/admin-paths';
import { callApi } from '@haat/shared-contracts/browser/http';
import { useNavigate, useParams } from '@haat/shared-contracts/browser/router';
import { addLayout, deleteLayout, editLayout } from '@haat/shared-contracts/couriers/calls';
import type { Layout } from '@haat/shared-contracts/couriers/couriers';
import { layoutInputSchema, type LayoutInput } from '@haat/shared-contracts/couriers/inputs';
import { ConfirmDialog } from '@haat/shared-ui/controls/confirm-dialog';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { Page } from '@haat/shared-ui/layout/page';
import { Panel } from '@haat/shared-ui/layout/panel';
import { NotFound } from '@haat/shared-ui/states/not-found';
import { Waiting } from '@haat/shared-ui/states/waiting';
import { useState, type ReactNode } from 'react';
import Button from 'react-bootstrap/Button';
import { useChange, type Edit } from '../use-change';
import { rememberCourier } from './chosen-courier';
import styles from './couriers.module.css';
import { useLayouts } from './get-couriers';
import { LayoutColumns } from './layout-columns';

const BACK = { to: ADMIN_PATHS.couriers, label: 'Back to Couriers' };

function DeleteButton({ layout: { _id, name, builtIn } }: { layout: Layout }): ReactNode {
  const [asking, setAsking] = useState(false);
  const navigate = useNavigate();
  const verb = builtIn ? 'Reset' : 'Delete';
  const remove = useChange({
    async send() {
      const reply = await callApi(deleteLayout, { params: { layout: _id }, basedOn: { name } });
      void navigate(BACK.to);
      return reply;
    },
    topics: ['couriers'],
    failureNotice: true,
  });
  return (
    <>
      <Button variant="outline-secondary" onClick={() => setAsking(true)}>
        {verb}
      </Button>
      <ConfirmDialog
        open={asking}
        title={`${verb} the layout for ${name}?`}
        text={builtIn ? 'Your changes to it are lost.' : 'Its orders keep their tracking numbers and links.'}
        confirmLabel={verb}
        onCancel={() => setAsking(false)}
        onConfirm={() => {
          setAsking(false);
          remove.mutate(undefined);
        }}
      />
    </>
  );
}

function LayoutForm({ layout }: { layout: Layout | undefined }): ReactNode {
  const navigate = useNavigate();
  const { name = '', trackingUrl = '', defaultWeight, defaultSize = '', columns = [] } = layout ?? {};
  const save = useChange({
    send: ({ body, basedOn }: Edit<LayoutInput>) =>
      layout
        ? callApi(editLayout, { params: { layout: layout._id }, body, basedOn })
        : callApi(addLayout, { body }),
    topics: ['couriers'],
    failureNotice: 'Unable to save the layout',
  });
  return (
    <Form
      schema={layoutInputSchema}
      initialValues={{ name, trackingUrl, defaultWeight: String(defaultWeight ?? ''), defaultSize, columns }}
      basedOn={layout}
      className={styles.stack}
      onSubmit={async (body, _, basedOn) => {
        const saved = await save.mutateAsync({ body, basedOn });
        if (saved) rememberCourier(saved.data._id);
        void navigate(BACK.to);
      }}
    >
      <Panel>
        <div className={styles.fields}>
          <TextField name="name" label="Courier" autoComplete="off" />
          <TextField
            name="defaultWeight"
            label="Usual Weight (optional)"
            inputMode="numeric"
            hint="In grams, for a piece that has none."
          />
          <TextField
            name="defaultSize"
            label="Usual Size (optional)"
            placeholder="30 x 20 x 5"
            hint="In cm, for a piece that has none."
          />
        </div>
        <TextField
          name="trackingUrl"
          label="Tracking Link (optional)"
          inputMode="url"
          spellCheck={false}
          hint="The courier's tracking page, with {number} where the tracking number goes."
        />
      </Panel>
      <LayoutColumns />
      <div className={styles.actions}>
        <SubmitButton>Save Layout</SubmitButton>
        {layout && <DeleteButton layout={layout} />}
      </div>
    </Form>
  );
}

export default function LayoutPage(): ReactNode {
  const id = useParams().layout;
  const query = useLayouts();
  const layout = query.data?.find(({ _id }) => _id === id);
  const adding = id === 'new';
  if (!adding && query.data && !layout) return <NotFound />;
  return (
    <Page title={adding ? 'Add Courier' : 'Edit Layout'} back={BACK}>
      {adding || layout ? <LayoutForm key={id} layout={layout} /> : <Waiting query={query} />}
    </Page>
  );
}
