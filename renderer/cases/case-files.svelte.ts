import { caseHeading } from '#analyzer/casework/case-fields.ts';
import { describeGains } from '#analyzer/casework/gains.ts';
import { formatBytes, listed, messageOf } from '#analyzer/text/words.ts';
import type { CaseFileProgress } from '#electron/service/case-file/api.ts';
import type { ListedCase } from '#electron/service/cases.ts';
import { unsaved } from '../casework/saved-text.svelte.ts';
import { api } from '../state/api.svelte.ts';
import type { ImportJob } from '../state/imports.svelte.ts';
import { navigation } from '../state/navigation.svelte.ts';
import { revisions, snapshotsChanged } from '../state/revisions.svelte.ts';

type Outcome = NonNullable<ImportJob['outcome']>;

export interface CaseFileJob {
  id: string;
  title: string;
  progress: CaseFileProgress | null;
  /** Set once it has ended, if there is something to tell. */
  outcome: Outcome | null;
}

const POLL_MS = 250;

const nameOf = (path: string): string => path.split(/[/\\]/).at(-1) ?? path;
const told = (title: string, detail: string, ...actions: Outcome['actions']): Outcome => ({
  title,
  detail,
  isError: false,
  actions,
});

export function isCaseFilePath(path: string): boolean {
  return /\.casebook$/i.test(path);
}

/** The case files that are being written or opened, or that still have something to tell. */
class CaseFiles {
  jobs = $state<CaseFileJob[]>([]);

  async choose(): Promise<void> {
    for (const path of await window.desktop.choosePaths('files')) void this.open(path);
  }

  open(path: string, again = false): Promise<void> {
    const startedFrom = navigation.location;
    return this.run(`Opening ${nameOf(path)}`, `Could not open ${nameOf(path)}`, async (jobId) => {
      await Promise.all([...unsaved].map((text) => text.flush()));
      const result = await api.openCaseFile({ jobId, path, again });
      if (result.status === 'cancelled') return null;
      const { record, missingSignatures } = result;
      const { latest } = record;
      const run = (): void =>
        navigation.visit(latest ? { caseId: record.id, snapshotId: latest.id, panes: [{ view: 'overview' }] } : null);
      if (result.status === 'duplicate')
        return told(
          `${nameOf(path)} holds nothing new`,
          `The case “${caseHeading(record)}” has all of it, so nothing was changed.`,
          { label: 'Open a second copy', run: () => void this.open(path, true) },
          { label: 'Open', run },
        );

      if (result.status === 'mended') {
        snapshotsChanged();
        return told(`Mended ${caseHeading(record)}`, 'Its stored files were damaged, and have been replaced.', {
          label: 'Open',
          run,
        });
      }

      if (result.gains) snapshotsChanged();
      revisions.library++;
      // A user who has moved on meanwhile must not be pulled away.
      const isWaiting = navigation.location === startedFrom;
      if (isWaiting) run();
      const missing =
        missingSignatures.length > 0
          ? `Some of its verdicts rest on signatures that you do not have: ${listed(missingSignatures)}. They are kept, and listed under Case notes.`
          : '';
      const actions = isWaiting ? [] : [{ label: 'Open', run }];
      if (result.gains)
        return told(
          `Merged into ${caseHeading(record)}`,
          `${describeGains(result.gains)} ${missing}`.trim(),
          ...actions,
        );
      if (isWaiting && !missing) return null;
      return told(`Opened ${caseHeading(record)}`, missing, ...actions);
    });
  }

  /** Resolves once the place is chosen. The file is written in the background. */
  async save(record: ListedCase): Promise<void> {
    const name = (record.number || record.name).replace(/[^\p{L}\p{N}._-]+/gu, '-').slice(0, 100);
    const path = await window.desktop.chooseSavePath(`${name}.casebook`);
    if (path === null) return;
    void this.run(`Writing ${nameOf(path)}`, `Could not write ${nameOf(path)}`, async (jobId) => {
      await Promise.all([...unsaved].map((text) => text.flush()));
      const failed = [...unsaved].find(({ error }) => error !== null);
      if (failed) throw new Error(`${failed.storage.describe()} could not be saved, and would be missing from it.`);
      const result = await api.saveCaseFile({ jobId, caseId: record.id, path });
      if (result.status === 'cancelled') return null;
      return told(`Saved ${nameOf(path)}`, `${path}, ${formatBytes(result.bytes)}. It holds the customer’s raw data.`);
    });
  }

  dismiss(id: string): void {
    this.jobs = this.jobs.filter((job) => job.id !== id);
  }

  private async run(title: string, failure: string, work: (jobId: string) => Promise<Outcome | null>): Promise<void> {
    const id = crypto.randomUUID();
    const update = (change: Partial<CaseFileJob>): void =>
      void Object.assign(this.jobs.find((job) => job.id === id) ?? {}, change);
    this.jobs.push({ id, title, progress: null, outcome: null });
    // A service that has died fails the job itself.
    const poll = setInterval(
      () =>
        api.caseFileProgress(id).then(
          (progress) => update({ progress }),
          () => {},
        ),
      POLL_MS,
    );
    try {
      const outcome = await work(id);
      if (outcome) update({ outcome });
      else this.dismiss(id);
    } catch (error) {
      update({ outcome: { title: failure, detail: messageOf(error), isError: true, actions: [] } });
    } finally {
      clearInterval(poll);
    }
  }
}

export const caseFiles = new CaseFiles();
