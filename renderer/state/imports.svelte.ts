import { gravestSnapshot } from '#analyzer/diagnosis/headline.ts';
import { counted, messageOf } from '#analyzer/text/words.ts';
import type { ImportProgress, ImportResult, ImportTarget, Input } from '#electron/service/imports/api.ts';
import { caseFiles, isCaseFilePath } from '../cases/case-files.svelte.ts';
import { api, serviceEvents } from './api.svelte.ts';
import { navigation } from './navigation.svelte.ts';
import { revisions, snapshotsChanged } from './revisions.svelte.ts';

export interface ImportJob {
  id: string;
  label: string;
  progress: ImportProgress | null;
  /** Set once it has ended, if there is something to tell. */
  outcome: { title: string; detail: string; isError: boolean; actions: { label: string; run: () => void }[] } | null;
}

/** The imports that are running, or that still have something to tell. */
class Imports {
  jobs = $state<ImportJob[]>([]);

  constructor() {
    serviceEvents.importProgress = (progress): void => this.update(progress.jobId, { progress });
  }

  /** A case file finds its own case, wherever it is dropped. */
  start(given: string[], target: ImportTarget = {}): void {
    for (const path of given.filter(isCaseFilePath)) void caseFiles.open(path);
    const paths = given.filter((path) => !isCaseFilePath(path));
    const [first] = paths;
    if (first === undefined) return;
    this.startInputs(
      paths.length === 1 ? (first.split(/[/\\]/).at(-1) ?? first) : counted(paths.length, 'file'),
      paths,
      target,
    );
  }

  startPaste(text: string, target: ImportTarget = {}): void {
    this.startInputs('the pasted text', [{ name: 'Pasted text', text }], target);
  }

  async choose(what: 'files' | 'folder', target?: ImportTarget): Promise<void> {
    this.start(await window.desktop.choosePaths(what), target);
  }

  startSample(): void {
    void this.run('the sample case', (jobId) => api.importSample(jobId));
  }

  /** For what could not be opened before it came to an import. */
  fail(title: string, error: unknown): void {
    const outcome = { title, detail: messageOf(error), isError: true, actions: [] };
    this.jobs.push({ id: crypto.randomUUID(), label: title, progress: null, outcome });
  }

  dismiss(id: string): void {
    this.jobs = this.jobs.filter((job) => job.id !== id);
  }

  private startInputs(label: string, inputs: Input[], target: ImportTarget): void {
    const again = (): void => this.startInputs(label, inputs, { ...target, again: true });
    void this.run(label, (jobId) => api.importInputs({ jobId, inputs, ...target }), again);
  }

  private async run(
    label: string,
    request: (jobId: string) => Promise<ImportResult>,
    again?: () => void,
  ): Promise<void> {
    const id = crypto.randomUUID();
    const startedFrom = navigation.location;
    const tell = (title: string, detail: string, ...actions: { label: string; run: () => void }[]): void =>
      this.update(id, { outcome: { title, detail, isError: false, actions } });
    this.jobs.push({ id, label, progress: null, outcome: null });
    try {
      const result = await request(id);
      const [first] = result.status === 'cancelled' ? [] : result.snapshots;
      if (result.status === 'cancelled' || !first) return this.dismiss(id);
      if (result.status === 'added' || result.status === 'mended') snapshotsChanged();
      else revisions.library++;

      const { name, snapshots } = await api.getCase(first.caseId);
      const shown =
        gravestSnapshot(snapshots.filter((listed) => result.snapshots.some((made) => made.id === listed.id))) ?? first;
      const open = { label: 'Open', run: (): void => navigation.openSnapshot(shown.caseId, shown.id) };
      if (result.status === 'duplicate') {
        tell(
          `This case already has ${label}`,
          `Snapshot ${shown.number} holds the same data, so nothing was changed.`,
          ...(again ? [{ label: 'Import anyway', run: again }] : []),
          open,
        );
      } else if (result.status === 'mended') {
        tell(`Mended ${name}`, `The stored copy of ${label} was damaged, and has been replaced.`, open);
      } else if (navigation.location !== startedFrom) {
        // The user has moved on meanwhile, and must not be pulled away.
        tell(`Imported ${label}`, '', open);
      } else {
        this.dismiss(id);
        if (result.status === 'imported') open.run();
      }
    } catch (error) {
      this.update(id, {
        outcome: { title: `Could not import ${label}`, detail: messageOf(error), isError: true, actions: [] },
      });
    }
  }

  private update(id: string, change: Partial<ImportJob>): void {
    const job = this.jobs.find((candidate) => candidate.id === id);
    if (job) Object.assign(job, change);
  }
}

export const imports = new Imports();
