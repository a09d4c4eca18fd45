import type { ImportOptions, ImportProgress, ImportReport } from '@haat/shared-contracts/imports/import-job';
import { Refusal } from '../../platform/errors/refusal';
import type { Runtime } from '../../platform/runtime/runtime';
import { uploadedPhotos } from './photos';
import { planImport, type PlanRequest } from './plan-import';
import { prepareSaving, savePlan, withImportLocks, type Saving } from './save-plan';
import { readSheet } from './sheets/read-sheet';

const NOTES_KEPT = 200;
const PROGRESS_EVERY_MS = 500;
const ATTEMPTS = 3;
/** Few enough to plan while every other writer waits. */
const MAX_PLANNED_UNDER_LOCK = 20_000;

export interface ImportRequest extends Saving {
  /** A function, so that nothing holds on to the bytes once they are read. */
  readFile(): Promise<Buffer>;
  options: ImportOptions;
  dryRun: boolean;
  /** The version of the preview that was approved. A plan with another is not saved. */
  approved?: string;
  /** How many problems, notes and skipped rows the report lists. */
  notesKept?: number;
  /** Is never called inside the import's transaction, so it may write to the database. */
  onProgress?(progress: ImportProgress): unknown;
}

/** Reports every change of step, and throttles progress within a step. */
function throttleProgress({ onProgress }: ImportRequest): (progress: ImportProgress) => Promise<void> {
  let last = { step: '', at: 0 };
  return async (progress) => {
    if (progress.step === last.step && Date.now() - last.at < PROGRESS_EVERY_MS) return;
    last = { step: progress.step, at: Date.now() };
    await onProgress?.(progress);
  };
}

/** Whether a plan with this report is saved. */
export function isImportable(report: ImportReport, approved = report.version): boolean {
  return report.problems.count === 0 && report.version === approved;
}

/** Undefined if the catalogue was edited between planning and saving. */
async function attempt(
  runtime: Runtime,
  planning: PlanRequest,
  request: ImportRequest,
): Promise<ImportReport | undefined> {
  const plan = await planImport(runtime.db, runtime.files, planning);
  if (request.dryRun || !isImportable(plan.report, request.approved)) return plan.report;
  await request.onProgress?.({ step: 'saving', done: 0, total: null });
  const staged = await prepareSaving(runtime.db, runtime, plan);
  const saved = await withImportLocks(runtime, (trx) => savePlan(trx, runtime, staged, request)).finally(
    staged.discard,
  );
  return saved ? plan.report : undefined;
}

function attemptUnderLock(
  runtime: Runtime,
  planning: PlanRequest,
  request: ImportRequest,
): Promise<ImportReport | undefined> {
  return withImportLocks(runtime, async (trx) => {
    const plan = await planImport(trx, runtime.files, { ...planning, onProducts: () => Promise.resolve() });
    if (!isImportable(plan.report, request.approved)) return plan.report;
    const staged = await prepareSaving(trx, runtime, plan);
    return (await savePlan(trx, runtime, staged, request).finally(staged.discard)) ? plan.report : undefined;
  });
}

/**
 * Imports all of a file, or nothing if the report has a problem. The slow work is done with no lock, and is done
 * again if the catalogue was edited meanwhile.
 */
export async function importSheet(runtime: Runtime, request: ImportRequest): Promise<ImportReport> {
  const { options, notesKept = NOTES_KEPT } = request;
  const reportProgress = throttleProgress(request);
  await reportProgress({ step: 'reading', done: 0, total: null });
  const sheet = await readSheet(await request.readFile(), {
    map: options.map,
    photos: await uploadedPhotos(runtime.db),
    onRows: (done) => void reportProgress({ step: 'reading', done, total: null }),
  });
  await reportProgress({ step: 'comparing', done: 0, total: sheet.products.length });
  const planning: PlanRequest = {
    sheet,
    options,
    notesKept,
    onProducts: (done, total) => reportProgress({ step: 'comparing', done, total }),
  };

  let report: ImportReport | undefined;
  for (let tries = 0; tries < ATTEMPTS && !report; tries++)
    report = await attempt(runtime, planning, request);
  if (sheet.products.length <= MAX_PLANNED_UNDER_LOCK)
    report ??= await attemptUnderLock(runtime, planning, request);
  if (report) return report;
  throw new Refusal(
    409,
    'Products kept being edited during the import, so nothing was imported. Please try again when that has stopped',
  );
}
