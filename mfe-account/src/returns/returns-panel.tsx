import { callApi } from '@haat/shared-contracts/browser/http';
import { orderLinkPath, type OrderLinkState } from '@haat/shared-contracts/guests/order-link';
import type { Order } from '@haat/shared-contracts/orders/order';
import { orderPath } from '@haat/shared-contracts/paths';
import { withdrawReturnRequest } from '@haat/shared-contracts/returns/calls';
import type { RequestKind } from '@haat/shared-contracts/returns/names';
import type { OrderReturns, ReturnRequest } from '@haat/shared-contracts/returns/return-request';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { Panel } from '@haat/shared-ui/layout/panel';
import { useOrderReturns } from '@haat/shared-ui/returns/get-order-returns';
import { RequestList, RequestSummary } from '@haat/shared-ui/returns/request-summary';
import { Loading } from '@haat/shared-ui/states/loading';
import { ReloadFailure } from '@haat/shared-ui/states/reload-failure';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { sendPhoto, useRequestChange } from './change-request';
import { PhotoInput } from './photo-input';

/** Formik and yup would double the weight of the page that ends a purchase. */
const RequestForm = lazy(async () => ({ default: (await import('./request-form')).RequestForm }));

function UnansweredActions({ request }: { request: ReturnRequest }): ReactNode {
  const { _id: requestId, orderId, state, hasPhoto } = request;
  const photo = useRequestChange('Unable to add the photo', (file: File) => sendPhoto(request, file));
  const withdraw = useRequestChange('Unable to withdraw the request', () =>
    callApi(withdrawReturnRequest, { params: { orderId, requestId }, basedOn: { state } }),
  );
  return (
    <div className="mt-3">
      <p className="text-body-secondary">We will message you once the shop has answered.</p>
      {!hasPhoto && (
        <PhotoInput
          label="Add a Photo"
          disabled={photo.isPending}
          onChosen={(file) => file && photo.mutate(file)}
        />
      )}
      <BusyButton variant="outline-secondary" busy={withdraw.isPending} onClick={() => withdraw.mutate()}>
        Withdraw Request
      </BusyButton>
    </div>
  );
}

function NewRequest({ order, returns }: { order: Order; returns: OrderReturns }): ReactNode {
  const [kind, setKind] = useState<RequestKind>();
  const { until, returnable, requests } = returns;
  if (!until) return null;
  const lastDay = new Date(until).toLocaleDateString('en-IN', {
    dateStyle: 'long',
    timeZone: 'Asia/Kolkata',
  });
  if (returnable.length === 0) {
    const isOver = Date.parse(until) < Date.now();
    const text = isOver ? `The return window closed on ${lastDay}.` : 'Everything has been returned.';
    return requests.length === 0 && <p className="text-body-secondary mb-0">{text}</p>;
  }
  const exchangeable = returnable.filter(({ exchangeChoices }) => exchangeChoices.length > 0);
  return (
    <div className={requests.length > 0 ? 'mb-4' : undefined}>
      {kind ? (
        <Suspense fallback={<Loading />}>
          <RequestForm
            order={order}
            kind={kind}
            lines={kind === 'exchange' ? exchangeable : returnable}
            onClose={() => setKind(undefined)}
          />
        </Suspense>
      ) : (
        <>
          <p className="text-body-secondary">You can ask until {lastDay}.</p>
          <div className="d-flex flex-wrap gap-2">
            {exchangeable.length > 0 && (
              <button type="button" className="btn btn-outline-primary" onClick={() => setKind('exchange')}>
                Exchange
              </button>
            )}
            <button type="button" className="btn btn-outline-secondary" onClick={() => setKind('return')}>
              Return
            </button>
          </div>
        </>
      )}
    </div>
  );
}

/** Absent until the order is delivered, and in a shop that has no return window. */
export function ReturnsPanel({ order }: { order: Order }): ReactNode {
  const query = useOrderReturns('mfe-account', order);
  const returns = query.data;
  if (!returns) return query.isError && <ReloadFailure query={query} />;
  if (!returns.until && returns.requests.length === 0) return null;
  const linkTo = (orderId: string): { to: string; state?: OrderLinkState } => {
    const key = returns.orderKeys.find((each) => each.orderId === orderId)?.key;
    return key ? { to: orderLinkPath(orderId), state: { key } } : { to: orderPath(orderId) };
  };
  return (
    <Panel title="Returns and Exchanges">
      <NewRequest order={order} returns={returns} />
      <RequestList requests={returns.requests}>
        {(request) => (
          <>
            <RequestSummary request={request} linkTo={linkTo} />
            {request.state === 'requested' && <UnansweredActions request={request} />}
          </>
        )}
      </RequestList>
    </Panel>
  );
}
