import type { Review } from '@haat/shared-contracts/reviews/review';
import type { ReactNode } from 'react';
import { Picture } from '../pictures/picture';
import styles from './reviews.module.css';
import { Stars } from './stars';

export function ReviewBody({
  review: { rating, author, text, photos, reply },
}: {
  review: Review;
}): ReactNode {
  return (
    <div className={styles.review}>
      <p>
        <Stars rating={rating} /> <b>{author}</b> <small>Verified buyer</small>
      </p>
      {text && <p>{text}</p>}
      {photos.length > 0 && (
        <div className={styles.photos}>
          {photos.map((url, index) => (
            <a key={url} href={url} target="_blank" rel="noreferrer">
              <Picture src={url} alt={`Photo ${index + 1} by ${author}`} width={80} />
            </a>
          ))}
        </div>
      )}
      {reply && (
        <p className={styles.reply}>
          <b>The shop replied</b>
          {reply}
        </p>
      )}
    </div>
  );
}
