import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Signature } from '#analyzer/diagnosis/signature.ts';
import { ParseError } from '#analyzer/manifests/yaml.ts';
import { messageOf } from '#analyzer/text/words.ts';

interface SignatureFile {
  path: string;
  text: string;
  isBuiltIn: boolean;
}

export interface Catalogue {
  entries: (SignatureFile & { signature: Signature })[];
  /** Each names a file and line. A team's bad file is left out, and the others still work. */
  errors: string[];
}

/** The signatures in some folders. Reading a stored snapshot needs only their digest, so they are parsed on demand. */
export class SignatureFiles {
  readonly digest: string;
  private readonly files: SignatureFile[] = [];
  private readonly unreadable: string[] = [];
  private parsed: Promise<Catalogue> | undefined;

  constructor(builtInFolder: string, teamFolders: string[] = []) {
    this.read(builtInFolder, true);
    for (const folder of teamFolders) {
      try {
        this.read(folder, false);
      } catch (error) {
        this.unreadable.push(`${folder}: the folder cannot be read (${messageOf(error)})`);
      }
    }
    this.digest = digestOf(this.files);
  }

  async load(): Promise<Signature[]> {
    return (await this.catalogue()).entries.map(({ signature }) => signature);
  }

  catalogue(): Promise<Catalogue> {
    return (this.parsed ??= this.parse());
  }

  private read(folder: string, isBuiltIn: boolean): void {
    // A shared folder is often a git checkout, whose hidden folders hold other YAML.
    const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter(
      (name) => /\.ya?ml$/.test(name) && !/(?:^|[/\\])\./.test(name),
    );
    for (const path of names.sort().map((name) => join(folder, name)))
      this.files.push({ path, text: readFileSync(path, 'utf8'), isBuiltIn });
  }

  private async parse(): Promise<Catalogue> {
    const prebuilt = prebuiltSignatures(digestOf(this.files.filter(({ isBuiltIn }) => isBuiltIn)));
    const byId = new Map<string, Catalogue['entries'][number]>();
    const errors = [...this.unreadable];
    for (const [position, file] of this.files.entries()) {
      try {
        const signature =
          prebuilt[position] ?? (await import('#analyzer/diagnosis/signature.ts')).parseSignature(file.text);
        const owner = byId.get(signature.id);
        if (owner)
          throw new ParseError(
            `the id ${signature.id} is taken by ${owner.isBuiltIn ? 'a built-in signature' : owner.path}`,
          );
        byId.set(signature.id, { ...file, signature });
      } catch (error) {
        const message = `${file.path}:${error instanceof ParseError ? error.line : 1}: ${messageOf(error)}`;
        if (file.isBuiltIn) throw new Error(message, { cause: error });
        errors.push(message);
      }
    }
    return { entries: [...byId.values()], errors };
  }
}

function digestOf(files: SignatureFile[]): string {
  return createHash('sha256')
    .update(files.map(({ text }) => text).join('\0'))
    .digest('hex');
}

/** The built-in signatures as the build parsed them, in the order of their files, unless those have changed since. */
function prebuiltSignatures(digest: string): Signature[] {
  const path = join(import.meta.dirname, '../../out/node/signatures.json');
  if (!existsSync(path)) return [];
  const prebuilt = JSON.parse(readFileSync(path, 'utf8')) as { digest: string; signatures: Signature[] };
  return prebuilt.digest === digest ? prebuilt.signatures : [];
}
