import { callApi } from '@haat/shared-contracts/browser/http';
import * as calls from '@haat/shared-contracts/integrations/calls';
import {
  apiKeyInputSchema,
  serviceInputSchema,
  webhookInputSchema,
} from '@haat/shared-contracts/integrations/inputs';
import { API_SCOPES, SERVICES_PATH, WEBHOOK_EVENTS } from '@haat/shared-contracts/integrations/names';
import { ChecksField } from '@haat/shared-ui/forms/checks-field';
import { TextField } from '@haat/shared-ui/forms/text-field';
import type { Column } from '@haat/shared-ui/lists/data-table';
import { When } from '@haat/shared-ui/when';
import type { ReactNode } from 'react';
import { IntegrationPanel } from './integration-panel';

const ADDED: Column<{ createdAt: string }> = {
  header: 'Added',
  cell: ({ createdAt }) => <When at={createdAt} />,
};
const TYPED_EXACTLY = { autoCapitalize: 'none', spellCheck: false };
/** None of these can be edited, so a deletion has nothing to be stale about. */
const basedOn = undefined;

function withNames(options: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(options).map(([name, words]) => [name, `${words} (${name})`]));
}

export function ApiKeysPanel(): ReactNode {
  return (
    <IntegrationPanel
      noun="API Key"
      about="A key lets a program, such as a courier's or an accountant's, do what its scopes allow. It ends when its maker is no longer a super admin."
      list={async () => {
        const reply = await callApi(calls.listApiKeys);
        return reply && { ...reply, data: reply.data.filter(({ revoked }) => !revoked) };
      }}
      create={(body) => callApi(calls.createApiKey, { body, basedOn })}
      remove={(keyId) => callApi(calls.revokeApiKey, { params: { keyId }, basedOn })}
      nameOf={({ label }) => label}
      columns={[
        { header: 'Label', onPhone: 'lead', cell: ({ label }) => <strong>{label}</strong> },
        { header: 'Scopes', cell: ({ scopes }) => scopes.join(', ') },
        { header: 'Made By', cell: ({ createdBy }) => createdBy.username },
        ADDED,
      ]}
      schema={apiKeyInputSchema}
      blank={{ label: '', scopes: [] }}
    >
      <TextField name="label" label="Label" hint="The audit log shows it beside whatever the key changes" />
      <ChecksField name="scopes" label="Scopes" options={withNames(API_SCOPES)} />
    </IntegrationPanel>
  );
}

export function WebhooksPanel(): ReactNode {
  return (
    <IntegrationPanel
      noun="Webhook"
      about="The shop tells another program when something happens, and tries again for three days if it does not answer."
      list={() => callApi(calls.listWebhooks)}
      create={(body) => callApi(calls.createWebhook, { body })}
      remove={(webhookId) => callApi(calls.deleteWebhook, { params: { webhookId }, basedOn })}
      nameOf={({ url }) => url}
      columns={[
        { header: 'URL', onPhone: 'lead', cell: ({ url }) => <strong>{url}</strong> },
        { header: 'Events', cell: ({ events }) => events.join(', ') },
        ADDED,
      ]}
      schema={webhookInputSchema}
      blank={{ url: '', events: [] }}
    >
      <TextField name="url" label="Webhook URL" inputMode="url" {...TYPED_EXACTLY} />
      <ChecksField name="events" label="Events" options={withNames(WEBHOOK_EVENTS)} />
    </IntegrationPanel>
  );
}

export function ServicesPanel(): ReactNode {
  return (
    <IntegrationPanel
      noun="Service"
      about="A team's own server, which shoppers reach through the shop. It learns each caller's name and e-mail address, so add only one that you trust."
      list={() => callApi(calls.listServices)}
      create={(body) => callApi(calls.createService, { body })}
      remove={(serviceId) => callApi(calls.deleteService, { params: { serviceId }, basedOn })}
      nameOf={({ name }) => name}
      columns={[
        {
          header: 'Reached At',
          onPhone: 'lead',
          cell: ({ name }) => <strong>{`${SERVICES_PATH}${name}/`}</strong>,
        },
        { header: 'URL', cell: ({ url }) => url },
        ADDED,
      ]}
      schema={serviceInputSchema}
      blank={{ name: '', url: '' }}
    >
      <TextField name="name" label="Name" hint="Such as back-in-stock" {...TYPED_EXACTLY} />
      <TextField
        name="url"
        label="Service URL"
        hint="As the shop's server reaches it"
        inputMode="url"
        {...TYPED_EXACTLY}
      />
    </IntegrationPanel>
  );
}
