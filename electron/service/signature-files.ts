import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Signature } from '../../analyzer/diagnosis/signature.ts';
import { ParseError } from '../../analyzer/manifests/yaml.ts';

/** The signatures in a folder. Reading a stored snapshot needs only their digest, so they are parsed on demand. */
export class SignatureFiles {
  readonly digest: string;
  private readonly files: { path: string; text: string }[];
  private parsed: Promise<Signature[]> | undefined;

  constructor(folder: string) {
    this.files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.ya?ml$/.test(name))
      .sort()
      .map((name) => ({ path: join(folder, name), text: readFileSync(join(folder, name), 'utf8') }));
    this.digest = createHash('sha256')
      .update(this.files.map(({ text }) => text).join('\0'))
      .digest('hex');
  }

  load(): Promise<Signature[]> {
    return (this.parsed ??= this.parse());
  }

  private async parse(): Promise<Signature[]> {
    const { parseSignature } = await import('../../analyzer/diagnosis/signature.ts');
    return this.files.map(({ path, text }) => {
      try {
        return parseSignature(text);
      } catch (error) {
        throw error instanceof ParseError ? new Error(`${path}:${error.line}: ${error.message}`) : error;
      }
    });
  }
}
