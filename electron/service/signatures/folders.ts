import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { textsAt } from '#analyzer/text/json.ts';
import { unique } from '#analyzer/text/words.ts';
import { readJsonFile, writeJsonFile } from '../disk/json-file.ts';
import { resourcePath } from '../resource-path.ts';
import { SignatureFiles } from '../signature-files.ts';

/** Where signatures come from. The list is a plain file, so that a command which keeps nothing need not open the library. */
export class SignatureFolders {
  /** Holds the signatures that the user saves. */
  readonly own: string;
  private readonly listPath: string;
  private readonly builtIn: string;

  constructor(homePath: string, builtIn = resourcePath('signatures')) {
    this.own = join(homePath, 'signatures');
    this.listPath = join(homePath, 'signature-folders.json');
    this.builtIn = builtIn;
  }

  added(): string[] {
    return textsAt(readJsonFile(this.listPath));
  }

  add(folder: string): void {
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`${folder} is not a folder.`);
    writeJsonFile(this.listPath, unique([...this.added(), resolve(folder)]));
  }

  remove(folder: string): void {
    const added = this.added();
    if (!added.includes(resolve(folder))) throw new Error(`${folder} is not one of the added folders.`);
    writeJsonFile(
      this.listPath,
      added.filter((other) => other !== resolve(folder)),
    );
  }

  read(): SignatureFiles {
    return new SignatureFiles(this.builtIn, [...(existsSync(this.own) ? [this.own] : []), ...this.added()]);
  }
}
