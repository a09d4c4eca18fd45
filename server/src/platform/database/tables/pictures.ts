export interface PictureTables {
  /** `unused_since` is null for a picture that was in use at the last sweep. */
  pictures: { hash: string; unused_since: number | null };
  /** Equal pictures share a file, so one may have several uploaders. */
  picture_uploads: { hash: string; user_id: string; uploaded_at: number };
}
