import { roleOfText } from '#analyzer/logs/role-of-text.ts';
import { isClusterDump } from '#analyzer/snapshot/cluster-dump.ts';
import { claimPath } from '#analyzer/text/unique-path.ts';
import { counted } from '#analyzer/text/words.ts';
import type { StoredProblem } from '#db/store/format.ts';
import { ByteStream, DamageError, utf8Of, type Chunks } from './byte-stream.ts';
import { readClusterDump } from './containers/cluster-dump.ts';
import type { Member } from './containers/member.ts';
import type { Content, ContentWriter } from './content-writer.ts';
import { UnreadableDocument, type DocumentReader } from './documents/document.ts';
import type { Budget } from './limits.ts';
import { HEAD_LENGTH, recognise, type Format } from './recognise.ts';
import { Tap } from './tap.ts';

export interface UnpackedFile {
  path: string;
  modifiedAt: number | null;
  raw: Content;
  text: Content | null;
  /** Why there is nothing to read in it, to complete "It is …". */
  unreadable: string | null;
}

/** What macOS and Windows add to folders and archives. */
const LITTER = /(?:^|\/)(?:__MACOSX\/|\._[^/]*$|\.DS_Store$|Thumbs\.db$|desktop\.ini$)/;

const CLUSTER_DUMP: Format = { type: 'archive', expands: false, read: readClusterDump };

/** Streams files into the store, and opens the archives among them. Nothing is written under a member's own name. */
export class Unpacker {
  readonly files: UnpackedFile[] = [];
  readonly problems: StoredProblem[] = [];
  private readonly byPath = new Map<string, UnpackedFile>();
  private readonly taken = new Set<string>();
  private readonly writer: ContentWriter;
  private readonly budget: Budget;
  private readonly signal: AbortSignal;

  constructor(writer: ContentWriter, budget: Budget, signal: AbortSignal) {
    this.budget = budget;
    this.writer = writer;
    this.signal = signal;
  }

  /** Adds a file that the user gave. If it is an archive, only its members are kept. */
  async addInput(path: string, modifiedAt: number | null, chunks: Chunks): Promise<void> {
    if (LITTER.test(path)) return;
    const stream = new ByteStream(chunks);
    try {
      await this.addFile(path, modifiedAt, stream, 0);
      // How far a decoder reads ahead varies, but the input's fingerprint must not.
      await stream.drain();
    } catch (error) {
      if (!(error instanceof DamageError)) throw error;
      this.problems.push({ path, message: `It cannot be read: ${error.message}.` });
    } finally {
      await stream.close();
    }
  }

  /** Throws only if `source` itself fails. A fault inside the file is that file's problem. */
  private async addFile(
    wantedPath: string,
    modifiedAt: number | null,
    source: ByteStream,
    depth: number,
  ): Promise<void> {
    this.signal.throwIfAborted();
    const path = claimPath(wantedPath, this.taken);
    this.budget.countFile(path);
    const head = await source.peek(HEAD_LENGTH);
    const format = formatOf(path, head);
    const isPlain = format.type === 'empty' || format.type === 'text';
    const raw = this.writer.open(path, isPlain ? roleOfText(path, head) : 'binary');
    const file: UnpackedFile = {
      path,
      modifiedAt,
      raw,
      text: isPlain ? raw : null,
      unreadable: format.type === 'empty' ? 'empty' : null,
    };
    if (isPlain) {
      // An unreadable file fails here, before it is listed as an empty one.
      if (format.type === 'empty') await source.drain();
      this.keep(file);
      return this.copy(source, raw);
    }

    const tap = new Tap(source);
    const tapped = new ByteStream(tap);
    const before = this.files.length;
    try {
      await this.open(file, tap, tapped, depth);
    } catch (error) {
      if (!(error instanceof DamageError)) throw error;
      if (!tap.sourceFault) this.reportDamage(file, error, this.files.slice(before));
    }
    try {
      if (tap.isCopying) await tapped.drain();
    } finally {
      await this.writer.close(raw);
    }
    if (tap.sourceFault) throw tap.sourceFault.error;
  }

  /** The short way for what nearly every member is. False if it is anything else. */
  private async addPlainText(wantedPath: string, modifiedAt: number | null, bytes: Uint8Array): Promise<boolean> {
    const head = Buffer.from(bytes.buffer, bytes.byteOffset, Math.min(bytes.length, HEAD_LENGTH));
    const format = formatOf(wantedPath, head);
    if (format.type !== 'text' || LITTER.test(wantedPath)) return false;
    this.signal.throwIfAborted();
    const path = claimPath(wantedPath, this.taken);
    this.budget.countFile(path);
    const raw = this.writer.open(path, roleOfText(path, head));
    this.keep({ path, modifiedAt, raw, text: raw, unreadable: null });
    await this.writer.writeWhole(raw, bytes);
    return true;
  }

  /** Takes off each layer of compression, and reads what is under them. */
  private async open(file: UnpackedFile, tap: Tap, outer: ByteStream, depth: number): Promise<void> {
    const { nesting } = this.budget.limits;
    const layers: ByteStream[] = [];
    try {
      let stream = outer;
      let format: Format = formatOf(file.path, await stream.peek(HEAD_LENGTH));
      while (format.type === 'encoded' && layers.length < nesting) {
        layers.unshift((stream = new ByteStream(this.metered(file.path, format.decode(stream)))));
        format = formatOf(file.path, await stream.peek(HEAD_LENGTH));
      }
      const isKept = depth > 0 || format.type !== 'archive' || format === CLUSTER_DUMP;
      if (isKept) this.keep(file);
      await tap.copyTo(isKept ? (chunk) => this.writer.write(file.raw, chunk) : null);

      if (format.type === 'text') {
        await this.addText(file, stream);
      } else if (format.type === 'document' && depth < nesting) {
        await this.addDocument(file, format.read, stream, depth);
      } else if (format.type === 'binary') {
        file.unreadable = format.what;
      } else if (format.type === 'empty') {
        await stream.drain();
        file.unreadable = 'empty';
      } else if (format.type === 'archive' && depth < nesting) {
        await this.addMembers(file.path, format.read(stream), depth + 1, format.expands);
      } else {
        this.problems.push({
          path: file.path,
          message: `It is nested more than ${nesting} archives deep, and was not opened.`,
        });
      }
    } finally {
      for (const layer of layers) await layer.close();
    }
  }

  private async addText(file: UnpackedFile, text: ByteStream): Promise<void> {
    file.text = this.writer.open(file.path, roleOfText(file.path, await text.peek(HEAD_LENGTH)));
    await this.copy(text, file.text);
  }

  /** The file keeps its bytes, and is read through the text that they show. */
  private async addDocument(file: UnpackedFile, read: DocumentReader, input: ByteStream, depth: number): Promise<void> {
    try {
      const { text, members = [], omissions = [] } = await read(input);
      await this.addText(file, new ByteStream(this.metered(file.path, utf8Of(text))));
      for (const message of omissions) this.problems.push({ path: file.path, message });
      await this.addMembers(file.path, members, depth + 1, true);
    } catch (error) {
      if (!(error instanceof UnreadableDocument)) throw error;
      file.unreadable = error.message;
    }
  }

  private async addMembers(
    archive: string,
    members: Iterable<Member> | AsyncIterable<Member>,
    depth: number,
    expands: boolean,
  ): Promise<void> {
    for await (const member of members) {
      const path = member.name === null ? archive : memberPath(archive, member.name);
      if (member.type === 'file') {
        if (member.whole && (await this.addPlainText(path, member.modifiedAt, member.whole))) continue;
        const body = new ByteStream(expands ? this.metered(path, member.body) : member.body);
        await (LITTER.test(path) ? body.drain() : this.addFile(path, member.modifiedAt, body, depth));
      } else if (member.type === 'problem') {
        this.problems.push({ path, message: member.message, incomplete: true });
      } else {
        const original = this.byPath.get(memberPath(archive, member.target));
        this.budget.countFile(path);
        if (original) this.keep({ ...original, path: claimPath(path, this.taken) });
        else
          this.problems.push({
            path,
            message: 'It is a link to something outside the archive, which is never followed.',
          });
      }
    }
  }

  /** Every byte that a decoder makes passes here, even one that is then thrown away. */
  private async *metered(path: string, chunks: Chunks): Chunks {
    for await (const chunk of chunks) {
      this.signal.throwIfAborted();
      this.budget.countUnpacked(path, chunk.length);
      yield chunk;
    }
  }

  private async copy(source: Chunks, content: Content): Promise<void> {
    try {
      for await (const chunk of source) {
        this.signal.throwIfAborted();
        await this.writer.write(content, chunk);
      }
    } finally {
      if (!this.signal.aborted) await this.writer.close(content);
    }
  }

  private keep(file: UnpackedFile): void {
    this.files.push(file);
    this.byPath.set(file.path, file);
  }

  private reportDamage(file: UnpackedFile, damage: DamageError, kept: UnpackedFile[]): void {
    const members = kept.filter((member) => member !== file);
    const last = members.at(-1)?.path.slice(`${file.path}!/`.length);
    const salvage = last
      ? `${counted(members.length, 'file')} could be read; the last, ${last}, may be incomplete.`
      : file.text
        ? 'The text before the fault was read.'
        : 'Nothing in it could be read.';
    this.problems.push({
      path: file.path,
      message: `It is incomplete: ${damage.message}. ${salvage}`,
      incomplete: true,
    });
  }
}

function formatOf(path: string, head: Buffer): Format {
  return isClusterDump(path, head.toString('latin1', 0, 40)) ? CLUSTER_DUMP : recognise(head, path);
}

/** A member's name is only a label, but one without `..` and `.` is easier to recognise and to type. */
function memberPath(archive: string, name: string): string {
  const segments = name.split(/[/\\]/).filter((segment) => segment !== '' && segment !== '.' && segment !== '..');
  return `${archive}!/${segments.join('/') || 'unnamed'}`;
}
