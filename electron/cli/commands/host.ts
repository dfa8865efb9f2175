import type { Command } from 'commander';
import { hostLines, quoteHost } from '#analyzer/hosts/topics.ts';
import { isoTime } from '#analyzer/text/time.ts';
import { listedBriefly } from '#analyzer/text/words.ts';
import type { HostAnswer, HostApi } from '../../service/hosts.ts';
import { PIN_OPTION, pinIfAsked, type PinOptions } from '../pinning.ts';
import { addSnapshotOptions, withSnapshotParts, type SnapshotOptions } from '../session.ts';
import { plain, printJson, printLines } from '../terminal.ts';

export function addHostCommand(program: Command): void {
  addSnapshotOptions(program.command('host'))
    .description('show what a sosreport or a gather’s nodes/ folder says of a host')
    .argument('[name]', 'a node or host, or a part of its name that only it has (default: all)')
    .option(...PIN_OPTION)
    .option('--json', 'print JSON')
    .action((wanted: string | undefined, options: SnapshotOptions & PinOptions & { json?: boolean }) =>
      withSnapshotParts(['hosts', 'casework'], options, async (id, { api }) => {
        const found = await Promise.all((await chooseHosts(api, id, wanted)).map((name) => api.hostReport(id, name)));
        const reports = found.filter((report) => report !== null);
        const linesOf = (report: HostAnswer): string[] => [
          '',
          `Host ${report.name}`,
          ...hostLines(report).map((line) => `  ${line}`),
        ];
        if (options.json) printJson({ schema: 1, hosts: reports.map(hostJson) });
        else printLines(reports.flatMap(linesOf).slice(1).map(plain));
        for (const report of reports)
          await pinIfAsked(api, id, options, () => ({ kind: 'answer', ...quoteHost(report) }));
      }),
    );
}

async function chooseHosts(api: HostApi, id: string, wanted = ''): Promise<string[]> {
  const all = await api.listHosts(id);
  const fitting = all.includes(wanted) ? [wanted] : all.filter((name) => name.includes(wanted));
  if (fitting.length > 1 && wanted) throw new Error(`"${wanted}" could be ${listedBriefly(fitting)}.`);
  if (fitting.length > 0) return fitting;
  const [other] = await api.sosreportsElsewhere(id, wanted);
  const hint = other
    ? `Snapshot ${other.number} is a sosreport; choose it with --snapshot.`
    : all.length > 0
      ? `It has those of ${listedBriefly(all)}.`
      : 'Ask for a sosreport.';
  throw new Error(`This snapshot has no files of ${wanted ? `host "${wanted}"` : 'any host'}. ${hint}`);
}

export function hostJson({ facts, topics, notCollected }: HostAnswer): unknown {
  const problems = topics.flatMap(({ title, rows }) =>
    rows.flatMap(({ trouble, text, evidence }) =>
      trouble
        ? [{ topic: title, health: trouble, text, source: evidence?.source ?? null, line: evidence?.line ?? null }]
        : [],
    ),
  );
  return {
    ...facts,
    collectedAt: facts.collectedAt === null ? null : isoTime(facts.collectedAt),
    problems,
    notCollected,
  };
}
