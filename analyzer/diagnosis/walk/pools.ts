import { ConfigCatalog } from '../../machine-config/catalog.ts';
import { mistakesIn } from '../../machine-config/fragment-mistakes.ts';
import { isGenerated } from '../../machine-config/merge.ts';
import { cannotRender, presentFragments } from '../../machine-config/proposal.ts';
import { KINDS, refTo } from '../../manifests/refs.ts';
import { conditionOf } from '../../objects/conditions.ts';
import { fieldEvidence } from '../sign.ts';
import type { Trouble } from '../survey.ts';
import type { Answers, Cause, Walker } from './answer.ts';
import { changesBeforeOnset, describeChange } from './blame.ts';
import { named } from './quoting.ts';

/** The controller seldom says which MachineConfig it cannot render. Other failures of a pool are left to signatures. */
export function* examinePool({ ref }: Trouble, { graph }: Walker): Answers<Cause> {
  const pool = graph.cluster.pools.find(({ name }) => name === ref.name);
  if (!pool || !cannotRender(pool)) return;
  const since = conditionOf(pool, 'RenderDegraded')?.since ?? null;
  const catalog = graph.once('configs', () => new ConfigCatalog(graph.cluster, graph.reader));
  const minor = catalog.minorOf(catalog.config(pool.targetConfig));
  const written = presentFragments(catalog, pool)
    .flatMap((name) => graph.object(refTo(KINDS.config, name)) ?? [])
    .filter(({ body }) => !isGenerated(body));
  const [faulty] = written.flatMap((config) =>
    mistakesIn(config.body, catalog.decode(config.body), minor)
      .filter(({ severity }) => severity === 'rejected')
      .map(({ text }) => ({ config, text })),
  );
  const [change] = changesBeforeOnset(faulty ? [faulty.config] : written, since, graph);
  const config = faulty?.config ?? change?.object;
  if (!config) return;
  const changed = describeChange(change ?? null, since, graph);
  yield {
    mechanism: 'mcc-render-degraded',
    culprit: config.ref,
    title: `No new config can be rendered for pool ${pool.name}`,
    blame: changed ?? `the mistake is in ${named(config.ref)}`,
    evidence: [fieldEvidence(config, ['spec'], faulty?.text ?? changed ?? '')],
    values: { pool: pool.name },
    proof: 'logged',
    isLasting: faulty !== undefined,
  };
}
