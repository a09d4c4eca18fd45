import { PATHS } from '@haat/shared-contracts/paths';
import type { Letter } from '../../platform/letters/letter';
import { LINK_MINUTES } from './reset-links';

export function resetLetter(url: string): Letter {
  return {
    subject: 'Reset your password',
    heading: 'Choose a new password',
    paragraphs: [
      `Someone asked to reset your password. This link works once, for ${LINK_MINUTES} minutes.`,
      'If it was not you, ignore this mail. Your password stays as it is.',
    ],
    button: { label: 'Reset Password', url },
  };
}

export function passwordChangedLetter(changedAt: number, publicUrl: string): Letter {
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
