import { formatRupees } from '@haat/shared-contracts/money';
import type { Order } from '@haat/shared-contracts/orders/order';
import { reopens, STATUS_RULES, type OrderStatus } from '@haat/shared-contracts/orders/order-status';
import { orderReference } from '@haat/shared-contracts/orders/reference';
import { ConfirmDialog } from '@haat/shared-ui/controls/confirm-dialog';
import { useState, type ReactNode } from 'react';

interface Question {
  title: string;
  text: string;
  confirmLabel: string;
}

interface StatusQuestion {
  /** Resolves to whether to go ahead. It asks only before a step that is final or reopens the order. */
  confirm: (from: OrderStatus, to: OrderStatus) => Promise<boolean>;
  dialog: ReactNode;
}

function questionFor(order: Order, from: OrderStatus, to: OrderStatus): Question | undefined {
  const id = orderReference(order._id);
  const whose = `${order.orderBy.username}'s order of ${formatRupees(order.grandTotal)}`;
  const finality = STATUS_RULES[to].final ? ` ${to} is final, so this cannot be undone.` : '';
  if (reopens(from, to)) {
    return {
      title: `Reopen order ${id}?`,
      text: `${whose} is ${from}. Changing it to ${to} takes its goods out of stock again.${finality}`,
      confirmLabel: 'Reopen Order',
    };
  }
  if (!finality || from === to) return undefined;
  return {
    title: `Mark order ${id} as ${to}?`,
    text: `This is ${whose}.${finality}`,
    confirmLabel: `Mark as ${to}`,
  };
}

export function useStatusQuestion(order: Order): StatusQuestion {
  // The question stays while the dialog slides out.
  const [asked, setAsked] = useState<{ question: Question; resolve: (yes: boolean) => void }>();
  const [open, setOpen] = useState(false);

  function confirm(from: OrderStatus, to: OrderStatus): Promise<boolean> {
    const question = questionFor(order, from, to);
    if (!question) return Promise.resolve(true);
    setOpen(true);
    return new Promise((resolve) => setAsked({ question, resolve }));
  }

  function answer(yes: boolean): void {
    setOpen(false);
    asked?.resolve(yes);
  }

  const dialog = asked && (
    <ConfirmDialog
      {...asked.question}
      open={open}
      tone="primary"
      onCancel={() => answer(false)}
      onConfirm={() => answer(true)}
    />
  );
  return { confirm, dialog };
}
