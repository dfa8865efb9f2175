import type { Request } from '../../diagnosis/finding.ts';
import { breakLine } from '../../text/columns.ts';
import { fillCommand } from '../../text/template.ts';
import { listed, unique, withVisibleControls } from '../../text/words.ts';
import { linesOf, oneLine } from '../document.ts';
import { isReadOnly } from './read-only.ts';

interface ScriptOrder {
  /** Masked, like all that follows. */
  requests: Request[];
  caseNumber: string;
  clusterId: string;
}

/** So that what comes back can be judged as a state of the cluster. */
const BASICS: Request[] = [
  {
    text: 'The state of the cluster: its version, operators, nodes and pools',
    command: 'oc get clusterversion,clusteroperators,nodes,machineconfigpools -o yaml',
  },
];

const BLANK = /<(?!masked>)([a-z]\w*)>/gi;
const COMMENT_WIDTH = 100;

/** A bash script that runs what only reads, and packs the output. What else is asked for stands in it as a comment. */
export function collectScript({ requests, caseNumber, clusterId }: ScriptOrder): string {
  const isRunnable = ({ command }: Request): boolean => command !== null && isReadOnly(command.replace(BLANK, 'blank'));
  const isGathered = requests.some(({ command }) => command === 'oc adm must-gather');
  const runnable = [...(isGathered ? [] : BASICS), ...requests.filter(isRunnable)];
  const byHand = requests.filter((request) => !isRunnable(request));
  const commands = runnable.map(({ command }) => command).join('\n');
  const blanks = unique([...commands.matchAll(BLANK)].map(([, name = '']) => name));
  const variableOf = (name: string): string => `COLLECT_${name.replace(/(?<=[a-z])(?=[A-Z])/g, '_').toUpperCase()}`;

  const head = [
    `Collects what we need for support case${caseNumber && ` ${caseNumber}`}, and packs it into one archive in the current folder.`,
    'Run it with bash, logged in with oc as a cluster administrator.',
    '',
    'It only reads, and changes no setting. Every command that it runs stands below.',
    ...(/\boc (?:debug|adm must-gather)/.test(commands)
      ? ['oc starts a temporary pod for a must-gather or to read from a node, and removes it again.']
      : []),
    ...(/\bssh /.test(commands) ? ['Some commands need SSH access to the nodes as the user core.'] : []),
    'The archive may hold secrets. Send it only through the support case.',
    ...(blanks.length > 0
      ? [
          '',
          `Set ${listed(blanks.map((name) => `${variableOf(name)} to the ${name}`))} first. Steps that lack a value are skipped.`,
        ]
      : []),
  ];
  const parts = [
    ['#!/usr/bin/env bash', ...head.flatMap(comment)].join('\n'),
    'set -u -o pipefail\numask 077',
    clusterId && guardFor(clusterId),
    preamble(blanks.map((name) => [name, variableOf(name)])),
    ...runnable.map(({ text, command }, at) => {
      const step = `step ${String(at + 1).padStart(2, '0')}`;
      const isFallback = text.startsWith('If must-gather cannot') && isGathered;
      const condition = isFallback ? 'compgen -G "must-gather.local.*" >/dev/null || ' : '';
      return [...comment(`${at + 1}. ${text}`), `${condition}${step} <<'COMMAND'`, command, 'COMMAND'].join('\n');
    }),
    PACKING,
    byHand.length > 0 && byHandPart(byHand),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

function comment(text: string): string[] {
  return breakLine(withVisibleControls(oneLine(text)), COMMENT_WIDTH).map((line) => `# ${line}`.trimEnd());
}

function guardFor(clusterId: string): string {
  return `# The case is about this cluster. If the API does not answer, it goes on.
expected=${fillCommand('{{clusterId ?? unknown}}', { clusterId })}
actual=$(oc get clusterversion version --request-timeout=20s -o jsonpath='{.spec.clusterID}' 2>/dev/null)
if [ -n "$actual" ] && [ "$actual" != "$expected" ]; then
  echo "oc is logged in to cluster $actual, not to $expected. Nothing was collected." >&2
  exit 1
fi`;
}

function preamble(blanks: [name: string, variable: string][]): string {
  const filling = blanks.map(
    ([name, variable]) => `  if [[ $command == *'<${name}>'* ]]; then
    [[ \${${variable}:-} =~ ^[[:alnum:]/][[:alnum:]./_-]*$ ]] || { skipped "$1" "${variable} is not set to a name"; return; }
    command=\${command//<${name}>/$${variable}}
  fi
`,
  );
  return `folder=support-data-$(date -u +%Y%m%d-%H%M%S)
mkdir "$folder" && cd "$folder" || exit 1

skipped() { echo "Step $1 is incomplete: $2." | tee -a notes.txt >&2; }

# Runs the command below it, and keeps it with its output. A step that fails does not stop the others.
step() {
  local command
  command=$(cat)
${filling.join('')}  echo "Step $1: $command"
  printf '%s\\n' "$command" | sed 's/^/$ /' >"step-$1.txt"
  bash -o pipefail -c "$command" </dev/null >>"step-$1.txt" 2>&1 || skipped "$1" "it ended with status $?"
}`;
}

const PACKING = `cd .. && tar -czf "$folder.tar.gz" "$folder" || exit 1
echo "Please attach $PWD/$folder.tar.gz to the case. The folder $folder holds the same, and can be deleted."`;

function byHandPart(requests: Request[]): string {
  const lines = requests.flatMap(({ text, command }) => [
    ...comment(`- ${text}`),
    ...(command ? linesOf(command).map((line) => `#     ${withVisibleControls(line)}`) : []),
  ]);
  return [
    '# Please send these too. This script does not collect them.',
    ...lines,
    `echo "Please also send what the end of this script lists."`,
  ].join('\n');
}
