import type { BasedOn } from '@haat/shared-contracts/api/stale';
import { callApi } from '@haat/shared-contracts/browser/http';
import { useMutation, useQueryClient } from '@haat/shared-contracts/browser/query';
import { deleteOwnReview, saveReview } from '@haat/shared-contracts/reviews/calls';
import { reviewInputSchema, type ReviewInput } from '@haat/shared-contracts/reviews/inputs';
import type { FullReview } from '@haat/shared-contracts/reviews/review';
import { BusyButton } from '@haat/shared-ui/controls/busy-button';
import { ConfirmDialog } from '@haat/shared-ui/controls/confirm-dialog';
import { Form } from '@haat/shared-ui/forms/form';
import { TextField } from '@haat/shared-ui/forms/text-field';
import { useState, type ReactNode } from 'react';
import { bus } from '../bus';
import { PhotosField, RatingField } from './review-fields';

interface ReviewFormProps {
  productId: string;
  review: FullReview | null;
  onDone: () => void;
}

export function ReviewForm({ productId, review, onDone }: ReviewFormProps): ReactNode {
  const queries = useQueryClient();
  const [uploading, setUploading] = useState(false);
  const [deleting, setDeleting] = useState(false);
  const params = { productId };
  const { rating, text, photos } = review ?? { rating: null, text: '', photos: [] };
  const seen = review ? { rating, text, photos } : { rating };
  const change = useMutation({
    // Without a body, the review is deleted.
    mutationFn: async ({ body, basedOn }: { body?: ReviewInput; basedOn?: BasedOn }) =>
      (
        await (body
          ? callApi(saveReview, { params, body, basedOn })
          : callApi(deleteOwnReview, { params, basedOn }))
      )?.msg,
    onSuccess(message) {
      if (message) bus.send('notice:show', { kind: 'success', text: message });
      onDone();
    },
    onSettled: () => void queries.invalidateQueries({ queryKey: ['products'] }),
    meta: { failureNotice: true },
  });
  return (
    <Form
      schema={reviewInputSchema}
      initialValues={{ rating: String(rating ?? ''), text, photos }}
      basedOn={seen}
      onSubmit={(body, _helpers, basedOn) => change.mutateAsync({ body, basedOn })}
    >
      {review?.hidden && (
        <p className="alert alert-warning">The shop has hidden this review from other shoppers.</p>
      )}
      <RatingField />
      <TextField
        name="text"
        label="Review (optional)"
        rows={5}
        hint="Everyone can read it, beside your first name."
      />
      <PhotosField onUploading={setUploading} />
      <div className="d-flex gap-2">
        <BusyButton type="submit" busy={change.isPending || uploading}>
          {review ? 'Update Review' : 'Post Review'}
        </BusyButton>
        {review && (
          <button type="button" className="btn btn-outline-secondary" onClick={() => setDeleting(true)}>
            Delete Review
          </button>
        )}
      </div>
      <ConfirmDialog
        open={deleting}
        title="Delete your review?"
        text="Its words and photos are removed for good."
        onCancel={() => setDeleting(false)}
        onConfirm={() => {
          setDeleting(false);
          change.mutate({ basedOn: seen });
        }}
      />
    </Form>
  );
}
