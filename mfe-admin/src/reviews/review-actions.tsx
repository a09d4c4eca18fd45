import { callApi } from '@haat/shared-contracts/browser/http';
import { moderateReview } from '@haat/shared-contracts/reviews/calls';
import { moderationSchema, type Moderation } from '@haat/shared-contracts/reviews/inputs';
import type { FullReview } from '@haat/shared-contracts/reviews/review';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { Form, SubmitButton } from '@haat/shared-ui/forms/form';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { useState, type ReactNode } from 'react';
import { useChange, type Edit } from '../use-change';

export function ReviewActions({
  review: { _id, rating, text, reply, hidden },
}: {
  review: FullReview;
}): ReactNode {
  const [replying, setReplying] = useState(false);
  const change = useChange({
    send: (edit: Edit<Moderation>) => callApi(moderateReview, { params: { reviewId: _id }, ...edit }),
    topics: ['reviews', 'products'],
    failureNotice: true,
  });
  const seen = { rating, text, reply, hidden };
  return (
    <>
      <div className="d-flex gap-2">
        <button
          type="button"
          className="btn btn-outline-secondary btn-sm text-nowrap"
          aria-expanded={replying}
          onClick={() => setReplying(!replying)}
        >
          {reply ? 'Edit Reply' : 'Reply'}
        </button>
        <BusyButton
          variant="outline-secondary"
          className="btn-sm"
          busy={change.isPending}
          onClick={() => change.mutate({ body: { hidden: !hidden }, basedOn: seen })}
        >
          {hidden ? 'Show' : 'Hide'}
        </BusyButton>
      </div>
      {replying && (
        <Form
          className="mt-2"
          schema={moderationSchema}
          initialValues={{ reply }}
          basedOn={seen}
          draftKey={_id}
          onSubmit={(body, _helpers, basedOn) =>
            change.mutateAsync({ body, basedOn }).then(() => setReplying(false))
          }
        >
          <TextField name="reply" label="Your Reply" rows={4} hint="Shoppers see it under the review." />
          <SubmitButton className="btn-sm">Save Reply</SubmitButton>
        </Form>
      )}
    </>
  );
}
