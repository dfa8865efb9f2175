import { counted, messageOf } from '../../analyzer/text/words.ts';
import type { ImportProgress, ImportResult } from '../../electron/service/imports.ts';
import { api, serviceEvents } from './api.svelte.ts';
import { navigation } from './navigation.svelte.ts';

export interface ImportJob {
  id: string;
  label: string;
  progress: ImportProgress | null;
  error: string | null;
  /** Set when it has finished while the user was busy elsewhere. */
  open: (() => void) | null;
}

/** The imports that are running, or that still have something to tell. */
class Imports {
  jobs = $state<ImportJob[]>([]);
  /** Counts finished imports, so that lists can reload. */
  finished = $state(0);

  constructor() {
    serviceEvents.importProgress = (progress): void => this.update(progress.jobId, { progress });
  }

  /** Without a case name, a new case is made. */
  start(paths: string[], caseName?: string): void {
    const [first] = paths;
    if (first === undefined) return;
    const label = paths.length === 1 ? (first.split(/[/\\]/).at(-1) ?? first) : counted(paths.length, 'file');
    void this.run(label, (jobId) => api.importInputs({ jobId, inputs: paths, caseName }));
  }

  async choose(what: 'files' | 'folder', caseName?: string): Promise<void> {
    this.start(await window.desktop.choosePaths(what), caseName);
  }

  startSample(): void {
    void this.run('the sample case', (jobId) => api.importSample(jobId));
  }

  dismiss(id: string): void {
    this.jobs = this.jobs.filter((job) => job.id !== id);
  }

  private async run(label: string, request: (jobId: string) => Promise<ImportResult>): Promise<void> {
    const id = crypto.randomUUID();
    const startedFrom = navigation.location;
    this.jobs.push({ id, label, progress: null, error: null, open: null });
    try {
      const result = await request(id);
      const snapshot = result.status === 'imported' ? result.snapshots.at(-1) : undefined;
      if (!snapshot) return this.dismiss(id);
      this.finished++;
      const open = (): void => {
        this.dismiss(id);
        navigation.openSnapshot(snapshot.caseId, snapshot.id);
      };
      if (navigation.location === startedFrom) open();
      else this.update(id, { open });
    } catch (error) {
      this.update(id, { error: messageOf(error) });
    }
  }

  private update(id: string, change: Partial<ImportJob>): void {
    const job = this.jobs.find((candidate) => candidate.id === id);
    if (job) Object.assign(job, change);
  }
}

export const imports = new Imports();
