const STORAGE_KEY = 'haat.consent';

export type Answer = 'yes' | 'no';

export function readAnswer(): Answer | undefined {
  try {
    return (['yes', 'no'] as const).find((answer) => answer === localStorage.getItem(STORAGE_KEY));
  } catch {
    return undefined;
  }
}

export function saveAnswer(answer: Answer | undefined): void {
  try {
    localStorage.setItem(STORAGE_KEY, answer ?? '');
  } catch {
    // With storage blocked, the answer lasts as long as the page.
  }
}
