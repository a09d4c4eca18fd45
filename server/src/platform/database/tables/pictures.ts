export interface PictureTables {
  pictures: {
    hash: string;
    /** Null for a picture that was in use at the last sweep. */
    unused_since: number | null;
    /** Which of its smaller copies are to be made next. Null once none are. */
    next_round: number | null;
  };
  /** Equal pictures share a file, so one may have several uploaders. */
  picture_uploads: { hash: string; user_id: string; uploaded_at: number };
}
