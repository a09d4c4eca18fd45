import type { MessageKind, MessageValue } from '@haat/shared-contracts/messages/message-kinds';

/** A message to a mobile, before the merchant's text is filled in with its values. */
export interface MobileMessage {
  kind: MessageKind;
  /** Ten digits. */
  mobile: string;
  values: Partial<Record<MessageValue, string>>;
}
