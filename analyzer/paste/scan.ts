import { readCommand, type Command } from './command.ts';
import { readDescribe } from './describe/read-describe.ts';
import { withDroppedErrors } from './dropped-errors.ts';
import { isElision, isFence, type Line } from './lines.ts';
import { readJson } from './manifests/read-json.ts';
import { readYaml } from './manifests/read-yaml.ts';
import type { Output, Reader } from './output.ts';
import { isLogLine, readLog, readPlainLog } from './read-log.ts';
import { readUpgrade } from './read-upgrade.ts';
import { Repeats } from './repeats.ts';
import { Profile } from './states/profile.ts';
import { readTable } from './tables/read-table.ts';
import { commentTime, isCommentHead } from './ticket.ts';

const READERS: Reader[] = [readLog, readTable, readUpgrade, readJson, readYaml, readDescribe, readPlainLog];

/** A block, and how it stands to the text before it. */
export interface Placed {
  output: Output;
  /** Where its command starts, or it does itself. */
  lead: number;
  /** How many characters of prose stand between it and the block before. */
  prose: number;
  /** True if a ticket's comment begins between it and the block before. */
  inNewComment: boolean;
  profile: Profile;
  /** The command that it answers, or ''. */
  asked: string;
  /** Shared by the blocks of a session that polls. */
  series?: number;
}

export interface LooseLine extends Line {
  afterBlank: boolean;
}

/** Divides the lines into blocks and the rest. */
export function scan(lines: Line[]): { placed: Placed[]; loose: LooseLine[] } {
  const placed: Placed[] = [];
  const loose: LooseLine[] = [];
  const repeats = new Repeats(lines);
  let command: Command | null = null;
  let lead: number | null = null;
  let context = { prose: 0, inNewComment: false, postedAt: null as number | null };
  let followsCommand = false;
  /** Lines before this one were examined by a reader, which made nothing of them. */
  let examined = 0;

  for (let at = 0, line = lines[at]; line; line = lines[++at]) {
    if (!line.text) {
      followsCommand = false;
      continue;
    }
    const typed = line.stamp && isLogLine(line) ? null : readCommand(line.text);
    const isFiller = isFence(line) || isElision(line) || line.text === '---';
    const reading = typed || isFiller || at < examined ? null : readAt(lines, at, command);
    if (reading && reading.outputs.length > 0) {
      const own = reading.outputs.length === 1 ? lines.slice(at, reading.next) : [];
      for (const found of reading.outputs) {
        const output = repeats.isRepeat(found, at, reading.next) ? asRepeat(found) : withDroppedErrors(found, own);
        const { postedAt, ...distance } = context;
        placed.push({
          output,
          lead: lead ?? output.start,
          ...distance,
          asked: command?.text ?? '',
          profile: Profile.of(output, postedAt),
        });
        context = { ...context, prose: 0, inNewComment: false };
        lead = null;
      }
      // A fragment takes its identity from the command, which must not pass to whatever comes after the answer.
      const following = lines[reading.next];
      if (following && (isFence(following) || (command?.name && !following.text))) command = null;
      followsCommand = false;
      at = reading.next - 1;
      const last = lines[at];
      const end = reading.outputs.at(-1)?.end ?? 0;
      if (last && end < last.end)
        loose.push({
          ...last,
          text: last.text.slice(end - last.start),
          start: end,
          stamp: '',
          first: false,
          afterBlank: false,
        });
      continue;
    }

    examined = Math.max(examined, reading?.next ?? 0);
    loose.push({ ...line, afterBlank: !lines[at - 1]?.text });
    if (typed) {
      command = typed;
      lead = line.start;
      followsCommand = true;
    } else if (isCommentHead(line.text)) {
      context = {
        prose: context.prose + line.text.length,
        inNewComment: true,
        postedAt: commentTime(line.text) ?? context.postedAt,
      };
      [command, lead, followsCommand] = [null, null, false];
    } else if (!isFiller && (!followsCommand || (line.collapsed && line.first))) {
      context.prose += line.text.length;
      [command, lead] = [null, null];
    }
  }
  return { placed, loose };
}

function readAt(lines: Line[], at: number, command: Command | null): ReturnType<Reader> {
  for (const read of READERS) {
    const reading = read(lines, at, command);
    if (reading && reading.next > at)
      return reading.outputs.length > 0 ? reading : (readPlainLog(lines, at, command) ?? reading);
  }
  return null;
}

function asRepeat(output: Output): Output {
  return { ...output, label: `${output.label}, quoted again`, views: [], lines: [], problems: [] };
}
