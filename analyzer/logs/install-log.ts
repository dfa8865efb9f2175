import { timeOfLine } from './line.ts';
import type { NumberedLine } from './telling.ts';

/** What an installer's log says of its end. Every run of the installer in one folder appends to the same log. */
export interface InstallProgress {
  /** The lines that later ones have overtaken: the installation got past their step, or was begun again. */
  overtaken: Set<number>;
  /** Set if its last wait has neither succeeded nor failed. */
  wait: { purpose: string; step: Step; line: NumberedLine; since: number | null } | null;
}

const STEPS = ['assets', 'infrastructure', 'api', 'bootstrap', 'operators', 'end'] as const;
type Step = (typeof STEPS)[number];

const WAITS: [line: RegExp, step: Step, purpose: string][] = [
  [
    /Creating infrastructure resources|aiting up to .* for network infrastructure/,
    'infrastructure',
    'its infrastructure',
  ],
  [/aiting up to .* for machines .*to provision/, 'infrastructure', 'the masters’ machines'],
  [/Waiting for cluster install to initialize/, 'infrastructure', 'the rendezvous host to answer'],
  [/Cluster is not ready for install/, 'infrastructure', 'the hosts to pass their checks'],
  [/Cluster installation in progress/, 'api', 'the hosts to install'],
  [/(?:Waiting up to .*|Still waiting) for the Kubernetes API/, 'api', 'the Kubernetes API'],
  [/aiting up to .* for bootstrapping to complete|Kube API Initialized/, 'bootstrap', 'bootstrapping to complete'],
  [
    /(?:Waiting up to .*|Still waiting) for the cluster (?:at \S+ )?to initialize/,
    'operators',
    'the cluster’s operators',
  ],
  [/to ensure each cluster operator has finished progressing/, 'end', 'the cluster’s operators to settle'],
  [/(?:Waiting up to .*|Still waiting) for the (?:openshift-)?console route/, 'end', 'the console’s route'],
];
const SUCCESSES: [line: RegExp, step: Step][] = [
  [/Consuming Install Config/, 'assets'],
  [/\bAPI v\S+ up\b|Kube API Initialized/, 'api'],
  [
    /Bootstrap status: complete|safe to remove the bootstrap|Destroying the bootstrap resources|ootstrap (?:configMap status )?is complete/,
    'bootstrap',
  ],
  [/Cluster is initialized/, 'operators'],
  [/Install complete!/, 'end'],
];
const INSTALLER_LINE =
  /^(?:(?:time="[^"]{1,40}" )?level=\w+ msg="?|[A-Z]{4,7} +)(?:OpenShift Installer |Consuming Install Config |Cluster operator \S+ \w+ is |Waiting up to |Waiting for cluster install |Still waiting for the |Bootstrap failed|failed to initialize the cluster|Install complete)/;
const NEW_RUN = /(?:msg="?|DEBUG )OpenShift Installer \S/;
const NEW_CLUSTER = /Consuming Install Config|Creating infrastructure resources/;
const GIVES_UP = /^(?:time="[^"]*" )?level=(?:error|fatal)|^\W*(?:ERROR|FATAL) /;
/** The version operator takes turns between its errors and its progress, so the last report alone may say nothing. */
const REPORTS_THAT_STAND: Partial<Record<Step, number>> = { api: 1, operators: 3 };

/** Whether only the installer can have written it. */
export function isInstallerLine(text: string): boolean {
  return INSTALLER_LINE.test(text);
}

/** Most of the log is a trace of the installer's assets and of Terraform. */
export function mayTellOfInstall(text: string): boolean {
  return (
    !/level=debug|^DEBUG /.test(text) ||
    /rror|ailed|aiting (?:for the|up to)|Installer |omplete$|omplete"$|nitialized/.test(text)
  );
}

export function isGivingUp(text: string): boolean {
  return GIVES_UP.test(text);
}

export function readInstallProgress(lines: NumberedLine[]): InstallProgress {
  const overtaken = new Set<number>();
  let standing: { line: number; step: Step; run: number; isReport: boolean }[] = [];
  const overtake = (isOver: (entry: (typeof standing)[number]) => boolean): void => {
    for (const entry of standing) if (isOver(entry)) overtaken.add(entry.line);
    standing = standing.filter(({ line }) => !overtaken.has(line));
  };
  const isBefore = (a: Step, b: Step): boolean => STEPS.indexOf(a) < STEPS.indexOf(b);

  let wait = null as InstallProgress['wait'];
  let [step, run, waitingRun, newCluster]: [Step, number, number, number] = ['assets', 0, 0, 0];
  for (const numbered of lines) {
    const { line, text } = numbered;
    if (NEW_RUN.test(text)) [step, run] = ['assets', run + 1];
    if (NEW_CLUSTER.test(text)) newCluster = line;

    const passed = SUCCESSES.find(([pattern]) => pattern.test(text))?.[1];
    if (passed) overtake((entry) => !isBefore(passed, entry.step));
    if (passed && wait && !isBefore(passed, wait.step)) wait = null;

    const [, next, purpose = ''] = WAITS.find(([pattern]) => pattern.test(text)) ?? [];
    // Making new assets leaves the last failure the latest news, until they are put to use.
    if (newCluster > 0 && (next || isGivingUp(text))) {
      overtake((entry) => entry.line < newCluster && entry.run < run);
      [wait, newCluster] = [null, 0];
    }
    if (next) {
      const since: number | null = wait?.purpose === purpose ? wait.since : timeOfLine(text);
      // A later run may wait for any step, whether or not those before it succeeded.
      if (next !== step) overtake((entry) => entry.run === run && isBefore(entry.step, next));
      [step, waitingRun, wait] = [next, run, { purpose, step: next, line: numbered, since }];
    } else if (isGivingUp(text) && waitingRun === run) wait = null;
    standing.push({ line, step, run, isReport: next !== undefined && text.includes('Still waiting') });
  }

  for (const [step, reports] of Map.groupBy(
    standing.filter(({ isReport }) => isReport),
    (entry) => entry.step,
  ))
    for (const { line } of reports.slice(0, -(REPORTS_THAT_STAND[step] ?? 1))) overtaken.add(line);
  return { overtaken, wait };
}
