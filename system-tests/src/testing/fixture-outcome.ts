/** Written last, so a folder that has it holds a whole build. */
export const OUTCOME_FILE = 'outcome.json';

export interface BuildOutcome {
  /** With any of these, `webpack` exits 1. */
  errors: string[];
  /** The top folders of the checkout that the build read a module from, besides its own. */
  readFrom: string[];
}
