import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { namesIn, tryToRemove } from '../disk/disk.ts';

export interface Removal {
  kind: 'case' | 'snapshot' | 'store';
  /** For a case, its key. */
  id: string;
}

const RECORD = /^remove-(case|snapshot|store)-([\da-f_-]+)$/;

/**
 * Records of what is to go once the library no longer has it. Nothing of the user's is ever removed without one. Each is
 * an empty file, which takes no room and does not share the library's fate. Write it in the transaction that it is about.
 */
export class Removals {
  private readonly folder: string;

  constructor(homePath: string) {
    this.folder = join(homePath, 'work');
  }

  record(removal: Removal): void {
    writeFileSync(this.pathOf(removal), '');
  }

  all(): Removal[] {
    return namesIn(this.folder).flatMap((name) => {
      const [, kind, id] = RECORD.exec(name) ?? [];
      return id === undefined ? [] : { kind: kind as Removal['kind'], id };
    });
  }

  forget(removal: Removal): void {
    tryToRemove(this.pathOf(removal));
  }

  private pathOf({ kind, id }: Removal): string {
    return join(this.folder, `remove-${kind}-${id}`);
  }
}
