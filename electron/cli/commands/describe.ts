import type { Command } from 'commander';
import { refKey, type ObjectRef } from '../../../analyzer/manifests/refs.ts';
import { matchesSelector } from '../../../analyzer/objects/selectors.ts';
import { refAt } from '../../../analyzer/objects/tables/table.ts';
import { maskObject } from '../../../analyzer/redaction/mask-object.ts';
import { textMapAt } from '../../../analyzer/text/json.ts';
import { objectApi } from '../../service/objects.ts';
import { objectDependants } from '../../service/resources/dependants.ts';
import { objectEvents } from '../../service/resources/events.ts';
import { requiredObject } from '../../service/resources/holdings.ts';
import { findNamed, select } from '../../service/resources/selection.ts';
import { describe } from '../resources/description.ts';
import { addScopeOptions, findTargets, tellNoneFound, type ScopeOptions } from '../resources/targets.ts';
import { addSnapshotOptions, withSnapshotAlone } from '../session.ts';
import { plain, printLines, tell } from '../terminal.ts';

interface DescribeOptions extends ScopeOptions {
  events: boolean;
  showSecrets?: boolean;
}

export function addDescribeCommand(program: Command): void {
  addScopeOptions(addSnapshotOptions(program.command('describe')))
    .description('show objects with their findings, conditions, related objects, logs and events')
    .argument('<kind>', 'as for get; or KIND/NAME')
    .argument('[name...]', 'names, or how they begin')
    .option('--no-events', 'leave out the events')
    .option('--show-secrets', 'do not mask secrets')
    .action((first: string, rest: string[], options: DescribeOptions) =>
      withSnapshotAlone(options, async (id, core) => {
        const { showSecrets = false, selector = [] } = options;
        const data = await core.snapshot(id);
        const targets = await findTargets(core, id, [first, ...rest], options);
        let refs: ObjectRef[] = [];
        for (const target of targets) {
          const listing = target.names.length > 0 ? null : await select(core, id, target, options, false);
          for (const warning of listing?.warnings ?? []) tell(`warning: ${warning}`);
          const named = target.names
            .flatMap((name) => findNamed(data, target, name, true))
            .filter((ref) =>
              matchesSelector(selector, textMapAt(requiredObject(data, ref).body, 'metadata', 'labels')),
            );
          refs = refs.concat(listing?.rows.map((row) => refAt(listing.table, row)) ?? named);
        }
        if (refs.length === 0) return tellNoneFound(targets);

        const { cluster, findings } = data.cache.document('analysis');
        const clock = { now: cluster.collected?.at ?? null, isDated: cluster.collected?.basis !== 'relative' };
        for (const [position, ref] of refs.entries()) {
          const { body } = requiredObject(data, ref);
          const [detail, dependants, events] = await Promise.all([
            objectApi(core).objectDetail(id, ref, showSecrets),
            objectDependants(core, id, ref),
            options.events ? objectEvents(core, id, ref, showSecrets) : null,
          ]);
          const own = findings.filter(({ objects }) => objects.some((other) => refKey(other) === refKey(ref)));
          const shown = showSecrets ? body : maskObject(body);
          const lines = describe({ ref, body: shown, detail, findings: own, dependants, events, clock });
          printLines([...(position > 0 ? ['', ''] : []), ...lines.map(plain)]);
        }
      }),
    );
}
