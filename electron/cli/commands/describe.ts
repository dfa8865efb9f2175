import type { Command } from 'commander';
import { isKind, KINDS, refKey } from '#analyzer/manifests/refs.ts';
import { PROJECT, withNames } from '#analyzer/objects/names.ts';
import { refAt } from '#analyzer/objects/tables/table.ts';
import { maskObject } from '#analyzer/redaction/mask-object.ts';
import type { Selection } from '../../service/local/selection.ts';
import { PIN_OPTION, pinIfAsked, type PinOptions } from '../pinning.ts';
import { answersJson, pinOf } from '../resources/answers.ts';
import { describe } from '../resources/description.ts';
import {
  addScopeOptions,
  failForMissing,
  findTargets,
  tellNoneFound,
  type ScopeOptions,
} from '../resources/targets.ts';
import { addSnapshotOptions, withSnapshotParts } from '../session.ts';
import { plain, printJson, printLines, tell } from '../terminal.ts';

interface DescribeOptions extends ScopeOptions, PinOptions {
  json?: boolean;
  events: boolean;
  showSecrets?: boolean;
}

export function addDescribeCommand(program: Command): void {
  addScopeOptions(addSnapshotOptions(program.command('describe')))
    .description('show objects with their findings, trace, host, spec, status, related objects, logs and events')
    .argument('<kind>', 'as for get; or KIND/NAME')
    .argument('[name...]', 'names, or how they begin')
    .option('--no-events', 'leave out the events')
    .option(...PIN_OPTION)
    .option('--json', 'print JSON')
    .option('--show-secrets', 'do not mask secrets')
    .action((first: string, rest: string[], options: DescribeOptions) =>
      withSnapshotParts(
        ['selection', 'snapshots', 'objects', 'resources', 'hosts', 'casework'],
        options,
        async (id, { api }) => {
          const { showSecrets = false, selector } = options;
          const targets = await findTargets({ api }, id, [first, ...rest], options);
          const selections: Selection[] = [];
          for (const target of targets) {
            // A project has no page of its own.
            const kind = isKind(target.kind, PROJECT) ? withNames(KINDS.namespace) : target.kind;
            selections.push(await api.select(id, { ...target, kind }, { selector, byPrefix: true, byShortName: true }));
          }
          for (const warning of selections.flatMap(({ warnings }) => warnings)) tell(`warning: ${warning}`);
          failForMissing(selections);
          const refs = selections.flatMap(({ table, rows }) => rows.map((row) => refAt(table, row)));
          if (refs.length === 0) tellNoneFound(targets);

          const { cluster, findings } = await api.report(id);
          const clock = { now: cluster.collected?.at ?? null, isDated: cluster.collected?.basis !== 'relative' };
          const objects: object[] = [];
          for (const [position, ref] of refs.entries()) {
            const host = isKind(ref, KINDS.node) ? await api.hostReport(id, ref.name) : null;
            const answers = { ...(await api.objectAnswers(id, ref)), host };
            const own = findings.filter(({ objects }) => objects.some((other) => refKey(other) === refKey(ref)));
            if (options.json) {
              const [body = {}] = await api.readObjects(id, [ref]);
              const { spec = null, status = null } = showSecrets ? body : maskObject(body);
              objects.push({
                ...ref,
                spec,
                status,
                findings: own.map((finding) => finding.id),
                ...answersJson(answers),
              });
            } else {
              const [detail, dependants, events] = await Promise.all([
                api.objectDetail(id, ref, showSecrets),
                api.objectDependants(id, ref),
                options.events ? api.objectEvents(id, ref, showSecrets) : null,
              ]);
              const lines = describe({ ref, answers, detail, findings: own, dependants, events, clock });
              printLines([...(position > 0 ? ['', ''] : []), ...lines.map(plain)]);
            }
            await pinIfAsked(api, id, options, () => pinOf(ref, answers));
          }
          if (options.json) printJson({ schema: 1, objects });
        },
      ),
    );
}
