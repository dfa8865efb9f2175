import { readCommand } from './command.ts';
import { cellOf, isFence, joinCells, spanOf, type Cell, type Line } from './lines.ts';
import { identify } from './manifests/identify.ts';
import type { Reader } from './output.ts';
import { releaseIn } from './tables/row-objects.ts';
import { stated, Stated, type Fields } from './tree.ts';

const IN_PROGRESS = 'info: An upgrade is in progress. ';
const CONDITION = /^(Upgradeable|Failing|ReleaseAccepted)=(True|False|Unknown):?$/;

/** Reads the head of what `oc adm upgrade` prints: the version, and the conditions that stand in an update's way. */
export const readUpgrade: Reader = (lines, from, command) => {
  const first = lines[from];
  if (!first || command?.verb !== 'adm' || command.operands[0] !== 'upgrade') return null;
  const conditions: Fields[] = [];
  let version: Stated | undefined;
  let next = from;
  for (let at = from, line = lines[at]; line; line = lines[++at]) {
    const [, type, status] = CONDITION.exec(line.text) ?? [];
    const last = conditions.at(-1);
    if (!line.text) continue;
    if (type && status) conditions.push({ type, status: new Stated(status, line) });
    else if (line.text.startsWith(IN_PROGRESS) || /^Cluster version is \S+$/.test(line.text)) {
      const isMoving = line.text.startsWith(IN_PROGRESS);
      const message = cellOf(line, isMoving ? IN_PROGRESS.length : 0);
      version = releaseIn(message);
      conditions.push({
        type: 'Progressing',
        status: new Stated(isMoving ? 'True' : 'False', line),
        message: stated(message),
      });
    } else if (last && line.text.startsWith('Reason: ')) last.reason = stated(cellOf(line, 'Reason: '.length));
    else if (last && line.text.startsWith('Message: ')) {
      const more = restOfParagraph(lines, at);
      last.message = stated(joinCells(cellOf(line, 'Message: '.length), more, '\n'));
      at += more.length;
    } else break;
    next = at + 1;
  }
  const range = spanOf(first, lines[next - 1]);
  const tree = { kind: 'ClusterVersion', status: { conditions, desired: { version } } };
  const view = next > from && identify(tree, range, null, false);
  if (!view) return null;
  return {
    outputs: [{ ...range, form: 'describe', label: 'Update status', views: [view], lines: [], problems: [] }],
    next,
  };
};

function restOfParagraph(lines: Line[], at: number): Cell[] {
  const continues = (line: Line | undefined): boolean =>
    line !== undefined && line.indent > 0 && line.text !== '' && !isFence(line) && !readCommand(line.text);
  let end = at + 1;
  while (continues(lines[end])) end++;
  return lines.slice(at + 1, end);
}
