import { KINDS, refKey, type KubeObject, type ObjectRef } from '../manifests/refs.ts';
import { readCollectedJson } from '../objects/collected-json.ts';
import { HEALTH_ORDER, type Health } from '../objects/conditions.ts';
import { maskSecrets } from '../redaction/mask.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { listAt, textAt, textsAt } from '../text/json.ts';
import { parseTime } from '../text/time.ts';
import { compareText, unique } from '../text/words.ts';
import { catalogPart, phaseHealth, planPart, subscriptionPart, versionPart, type AddOnPart } from './add-on-parts.ts';

export interface AddOn {
  name: string;
  title: string;
  namespace: string;
  version: string;
  channel: string;
  /** That of its part in the worst state. */
  state: string;
  health: Health;
  parts: AddOnPart[];
  /** What it names, but the snapshot lacks. */
  lacking: string[];
}

export interface AddOnReport {
  addOns: AddOn[];
  plans: AddOnPart[];
  catalogs: AddOnPart[];
}

const { subscription: SUBSCRIPTION, csv: CSV, installPlan: PLAN, catalogSource: CATALOG } = KINDS;
const IS_COPY = /olm\.copiedFrom"?: |reason"?: "?Copied\b/;

/** `versions` are all the CSVs that the snapshot has. Most are copies in other namespaces, and are not parsed. */
export function readAddOns(reader: SnapshotReader, versions: ObjectRef[]): AddOnReport {
  const csvs = originalVersions(reader, versions);
  const plans = reader.objects(PLAN);
  const catalogs = reader.objects(CATALOG).map(catalogPart);
  const plansByVersion = Map.groupBy(
    plans.flatMap((plan) => textsAt(plan.body, 'spec', 'clusterServiceVersionNames').map((name) => ({ name, plan }))),
    ({ name, plan }) => `${plan.ref.namespace}/${name}`,
  );
  const summaries = csvs.size === 0 ? summarisedVersions(reader) : [];
  const unclaimed = new Set([...csvs.values(), ...summaries]);

  const subscribed = reader.objects(SUBSCRIPTION).map((subscription): AddOn => {
    const { ref, body } = subscription;
    const names = unique([textAt(body, 'status', 'installedCSV'), textAt(body, 'status', 'currentCSV')]).filter(
      Boolean,
    );
    const keys = names.map((name) => `${ref.namespace}/${name}`);
    const own = [
      ...keys.flatMap((key) => csvs.get(key) ?? []),
      ...summaries.filter(
        ({ part }) => part.title === textAt(body, 'spec', 'name') && part.namespace === ref.namespace,
      ),
    ];
    for (const version of own) unclaimed.delete(version);
    const planName = textAt(body, 'status', 'installPlanRef', 'name') || textAt(body, 'status', 'installplan', 'name');
    // An earlier plan that failed is history once the subscription has moved on to another.
    const plan = planName
      ? plans.find((other) => other.ref.name === planName && other.ref.namespace === ref.namespace)
      : plansByVersion.get(keys.at(-1) ?? '')?.at(-1)?.plan;
    const [catalogName, catalogSpace] = [textAt(body, 'spec', 'source'), textAt(body, 'spec', 'sourceNamespace')];
    const catalog = catalogs.find(
      ({ title, namespace }) => title === catalogName && (!catalogSpace || namespace === catalogSpace),
    );
    const parts = [subscriptionPart(subscription), ...own.map(({ part }) => part), ...(plan ? [planPart(plan)] : [])];
    return {
      name: refKey(ref),
      title: own[0]?.displayName || textAt(body, 'spec', 'name') || ref.name,
      namespace: ref.namespace,
      version: own[0]?.version ?? /\.v?(\d+\.\d+.*)$/.exec(textAt(body, 'status', 'installedCSV'))?.[1] ?? '',
      channel: textAt(body, 'spec', 'channel'),
      ...worstOf(
        [...parts, ...(catalog?.health === 'bad' ? [{ state: 'Catalog failing', health: 'warn' as const }] : [])],
        own[0]?.part,
      ),
      parts: catalog ? [...parts, catalog] : parts,
      lacking: [
        ...names.filter((name) => !csvs.has(`${ref.namespace}/${name}`)).map((name) => `ClusterServiceVersion ${name}`),
        ...(planName && !plan ? [`InstallPlan ${planName}`] : []),
        ...(catalogName && !catalog ? [`CatalogSource ${catalogName}`] : []),
      ],
    };
  });
  const others = [...unclaimed].map(({ part, displayName, version }): AddOn => ({
    name: part.name,
    title: displayName || part.title,
    namespace: part.namespace,
    version,
    channel: '',
    state: part.state,
    health: part.health,
    parts: [part],
    // The cluster itself installs the package server.
    lacking: part.title === 'packageserver' ? [] : ['a Subscription for it'],
  }));
  return {
    addOns: worstFirst([...subscribed, ...others]),
    plans: worstFirst(plans.map(planPart)),
    catalogs: worstFirst(catalogs),
  };
}

function worstFirst<Row extends { health: Health; title: string }>(rows: Row[]): Row[] {
  return rows.sort((a, b) => HEALTH_ORDER[a.health] - HEALTH_ORDER[b.health] || compareText(a.title, b.title));
}

type Standing = Pick<AddOn, 'state' | 'health'>;

function worstOf(parts: Standing[], version: Standing | undefined): Standing {
  const troubled = parts.filter(({ health }) => health !== 'ok' && health !== 'unknown');
  const [worst = version] = troubled.sort((a, b) => HEALTH_ORDER[a.health] - HEALTH_ORDER[b.health]);
  // A subscription that is up to date does not say that the operator runs.
  return worst ? { state: worst.state, health: worst.health } : { state: 'Unknown', health: 'unknown' };
}

interface Version {
  part: AddOnPart;
  displayName: string;
  version: string;
}

/** By `namespace/name`. Where the original was not collected, one of its copies stands in. */
function originalVersions(reader: SnapshotReader, all: ObjectRef[]): Map<string, Version> {
  const isCopy = ({ body }: KubeObject): boolean =>
    textAt(body, 'status', 'reason') === 'Copied' || textAt(body, 'metadata', 'labels', 'olm.copiedFrom') !== '';
  const filtered = reader.filteredObjects(CSV, (text) => !IS_COPY.test(text)).filter((csv) => !isCopy(csv));
  const originals = Map.groupBy(filtered, ({ ref }) => ref.name);
  const versions = new Map<string, Version>();
  for (const [name, refs] of Map.groupBy(all, (ref) => ref.name)) {
    const own = originals.get(name);
    for (const csv of own ?? refs.slice(0, 1).flatMap((ref) => reader.object(ref) ?? [])) {
      const home =
        textAt(csv.body, 'metadata', 'labels', 'olm.copiedFrom') ||
        textAt(csv.body, 'metadata', 'annotations', 'olm.operatorNamespace');
      const namespace = isCopy(csv) && home ? home : csv.ref.namespace;
      versions.set(`${namespace}/${name}`, {
        part: { ...versionPart(csv, refs.length - (own?.length ?? 0)), namespace },
        displayName: textAt(csv.body, 'spec', 'displayName'),
        version: textAt(csv.body, 'spec', 'version'),
      });
    }
  }
  return versions;
}

/** Insights keeps only each operator's version and the history of its CSV. */
function summarisedVersions(reader: SnapshotReader): Version[] {
  const file = readCollectedJson(reader, /(?:^|\/)config\/olm_operators\.json$/);
  return listAt(file?.value).map((entry, position) => {
    const last = listAt(entry, 'csv_conditions').at(-1);
    const [title = '', namespace = ''] = textAt(entry, 'name').split(/\.(?=[^.]*$)/);
    const part: AddOnPart = {
      name: `${position}/${title}`,
      ref: null,
      kind: 'ClusterServiceVersion',
      title,
      namespace,
      state: textAt(last, 'phase') || 'Unknown',
      health: phaseHealth(textAt(last, 'phase')),
      since: parseTime(textAt(last, 'lastTransitionTime')),
      messages: [maskSecrets(textAt(last, 'message'))].filter(Boolean),
      facts: [],
      source: file?.source ?? '',
    };
    return { part, displayName: textAt(entry, 'displayName'), version: textAt(entry, 'version').replace(/^v/, '') };
  });
}
