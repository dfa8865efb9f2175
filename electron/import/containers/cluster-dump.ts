import { DUMP_LOG_END, DUMP_LOG_START, DUMP_OBJECTS, nameOfDumpedLog } from '#analyzer/snapshot/cluster-dump.ts';
import type { ByteStream, Chunks } from '../byte-stream.ts';
import type { Member } from './member.ts';

const WINDOW = 64 * 1024;
const LONGEST_HEADING = 1024;

/** Cuts the output of `kubectl cluster-info dump` into its runs of objects, and a log for each container. */
export async function* readClusterDump(input: ByteStream): AsyncGenerator<Member> {
  while ((await input.peek(1)).length > 0) {
    if ((await input.peek(DUMP_LOG_START.length)).toString() === DUMP_LOG_START) {
      const name = nameOfDumpedLog(await takeLine(input));
      yield { type: 'file', name, modifiedAt: null, body: until(input, DUMP_LOG_END) };
      await takeLine(input);
    } else {
      yield { type: 'file', name: DUMP_OBJECTS, modifiedAt: null, body: until(input, DUMP_LOG_START) };
    }
  }
  await input.drain();
}

async function takeLine(input: ByteStream): Promise<string> {
  const head = await input.peek(LONGEST_HEADING);
  return (await input.take(head.indexOf('\n') + 1 || head.length)).toString();
}

async function* until(input: ByteStream, marker: string): Chunks {
  for (let isLast = false; !isLast;) {
    const window = await input.peek(WINDOW);
    const at = window.indexOf(marker);
    isLast = at !== -1 || window.length < WINDOW;
    // The marker may begin in the last bytes of the window.
    const length = at !== -1 ? at : isLast ? window.length : WINDOW - marker.length;
    if (length > 0) yield await input.take(length);
  }
}
