/** One thing that an admin, a command or a deploy token did. */
export interface AuditRecord {
  /** Its place in the log, as digits. */
  _id: string;
  /** Null for a command or a deploy token. */
  actorId: string | null;
  actorName: string;
  /** The kind of thing, then what was done to it, such as `product.edit`. */
  action: string;
  subjectId: string;
  summary: string;
  /** Where there are both, they hold only the fields that changed. */
  before: Record<string, unknown> | null;
  after: Record<string, unknown> | null;
  createdAt: string;
}
