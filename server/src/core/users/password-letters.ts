import { PATHS } from '@haat/shared-contracts/paths';
import { RESET_LINK_MINUTES } from '@haat/shared-contracts/users/reset-link-minutes';
import type { Hooks } from '../../platform/events/hooks';
import type { Letter } from '../../platform/letters/letter';
import { createResetLink } from './reset-links';

function resetLetter(url: string): Letter {
  return {
    subject: 'Reset your password',
    heading: 'Choose a new password',
    paragraphs: [
      `Someone asked to reset your password. This link works once, for ${RESET_LINK_MINUTES} minutes.`,
      'If it was not you, ignore this mail. Your password stays as it is.',
    ],
    button: { label: 'Reset Password', url },
  };
}

function passwordChangedLetter(changedAt: number, publicUrl: string): Letter {
  const time = new Date(changedAt).toLocaleString('en-IN', {
    dateStyle: 'medium',
    timeStyle: 'short',
    timeZone: 'Asia/Kolkata',
  });
  return {
    subject: 'Your password has been changed',
    heading: 'Your password has been changed',
    paragraphs: [
      `The password of your account was changed on ${time} IST. If that was you, there is nothing to do.`,
      'If it was not you, choose a new password now. That logs out everyone who is using your account.',
    ],
    button: { label: 'Choose a New Password', url: publicUrl + PATHS.forgotPassword },
  };
}

export const writePasswordLetter: Hooks['passwordLetter'] = async (db, mail, user, publicUrl) => {
  if (mail.kind === 'password-changed') return { letter: passwordChangedLetter(mail.created_at, publicUrl) };
  // The link is made when the mail is sent, so that it does not expire in the outbox.
  const { link, withdraw } = await createResetLink(db, user, publicUrl);
  return { letter: resetLetter(link.url), withdraw };
};
