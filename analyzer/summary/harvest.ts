import type { Analysis } from '../diagnosis/analysis.ts';
import { decodeContents } from '../machine-config/data-url.ts';
import { KINDS, refTo, type Kind, type KubeObject } from '../manifests/refs.ts';
import { KnownSecrets } from '../redaction/known-secrets.ts';
import { isSecretFile } from '../redaction/mask-files.ts';
import { isSecretFileEntry } from '../redaction/mask-object.ts';
import { isSecretKey } from '../redaction/mask.ts';
import { reportSecretValue } from '../redaction/secret-data.ts';
import type { SnapshotReader } from '../snapshot/reader.ts';
import { decodeStrictly } from '../text/decode.ts';
import { isObject, textAt, textMapAt } from '../text/json.ts';
import { unique } from '../text/words.ts';

const CONFIG_MAP: Kind = { group: '', kind: 'ConfigMap' };
const RENDERED_CONFIGS_READ = 6;
/** How much text around the evidence is read, that of the likeliest cause first. */
const TEXT_BUDGET = 8 << 20;

/** Cheap signs that a text may hold a credential, to spare the parsing and the patterns for all the rest. */
const SIGN_IN_OBJECT = /[pP]assw(?:or)?d\\?"? ?[:=]|PRIVATE KEY|"auths\\?"|:\/\/[^\s/:]{1,99}:[^\s/@]{1,99}@/;
const SIGN_IN_POD = /(?:PASSWORD|_PASS|TOKEN|SECRET|_KEY)"?,?\s{1,40}"?value"?:/;
const SPANS_LINES = /PRIVATE KEY|kind\W{1,4}Secret|: \|\n|\n +value: /;
const SIGN_IN_LINE =
  /pass|token\W{1,4}\w|secret\w{0,12}\W{0,3}[:=]|_key|auth\W{0,4}:|bearer|:[^\s/@:]{1,99}@|base64|data:| -\w{0,3}[puwa] |pw|key\W{0,3}[:=]/i;

export interface Place {
  source: string;
  line: number;
}

/** The text around a line: all of a small file. It is the same string for all lines of one stretch. */
export type Surroundings = (place: Place) => string;

/** The secrets that a snapshot holds where secrets are usually kept, and around its evidence. */
export function harvestSecrets(reader: SnapshotReader, analysis: Analysis, around: Surroundings): string[] {
  const { cluster, findings } = analysis;
  const secrets = new KnownSecrets();
  const inUse = new Set([
    ...cluster.pools.flatMap((pool) => [pool.currentConfig, pool.targetConfig]),
    ...cluster.nodes.flatMap(({ update }) => [update.currentConfig, update.desiredConfig]),
  ]);
  const rendered = cluster.configs.filter(({ name, rendered: isRendered }) => isRendered && !inUse.has(name));
  const skipped = new Set(
    rendered.sort((a, b) => (b.createdAt ?? 0) - (a.createdAt ?? 0)).slice(RENDERED_CONFIGS_READ),
  );
  const evidence = findings.flatMap((finding) => finding.evidence);
  const objects: (KubeObject | null)[] = [
    ...cluster.configs.flatMap((config) =>
      skipped.has(config) ? [] : reader.object(refTo(KINDS.config, config.name)),
    ),
    ...[KINDS.secret, KINDS.proxy, KINDS.controllerConfig].flatMap((kind) => reader.objects(kind)),
    ...reader.filteredObjects(CONFIG_MAP, (text) => SIGN_IN_OBJECT.test(text)),
    ...reader.filteredObjects(KINDS.pod, (text) => SIGN_IN_POD.test(text)),
    ...evidence.map(({ object }) => object && reader.object(object)),
  ];
  const seen = new Set<string>();
  for (const object of objects) if (object) learnObject({ ...object.body, kind: object.ref.kind }, secrets, seen);

  const pastes = unique(reader.pastedLines().map(({ source }) => source)).map((source) => ({ source, line: 1 }));
  const places = evidence.flatMap(({ source, line }) => (line === null ? [] : { source, line }));
  learnAround([...places, ...pastes], around, secrets);
  return withoutNames(secrets, analysis);
}

/** A Secret also holds such things as the cluster's name, without which no summary could be read. */
export function withoutNames(secrets: KnownSecrets, { cluster }: Analysis): string[] {
  const names = [...cluster.nodes, ...cluster.operators, ...cluster.pools].map(({ name }) => name).join(' ');
  return secrets.values.filter((value) => !names.includes(value));
}

export function learnAround(places: Place[], around: Surroundings, secrets: KnownSecrets): void {
  const seen = new Set<string>();
  let budget = TEXT_BUDGET;
  for (const place of places) {
    if (budget < 0) return;
    const text = around(place);
    if (seen.has(text)) continue;
    seen.add(text);
    budget -= text.length;
    if (isSecretFile(place.source)) learnSecretFile(text, secrets);
    else if (SPANS_LINES.test(text)) secrets.learn(text);
    else secrets.learn(unique(text.split('\n').filter((line) => SIGN_IN_LINE.test(line))).join('\n'));
  }
}

export function learnObject(value: unknown, secrets: KnownSecrets, seen = new Set<string>(), key = ''): void {
  if (typeof value === 'string') {
    if (isSecretKey(key, value)) secrets.add(value, false);
    else if (isNew(value, seen)) secrets.learn(value);
  } else if (Array.isArray(value)) {
    for (const item of value) learnObject(item, secrets, seen, key);
  } else if (isObject(value)) {
    if (value.kind === 'Secret')
      for (const [name, text] of Object.entries({ ...textMapAt(value, 'data'), ...textMapAt(value, 'stringData') }))
        reportSecretValue(name, text, secrets.add);
    for (const [field, child] of Object.entries(value)) {
      if (field === 'managedFields' || (field === 'data' && value.kind === 'Secret')) continue;
      const isKey = field === 'keyFile' || (field === 'contents' && isSecretFileEntry(value));
      if (isKey) learnKeyContents(child, secrets);
      else if (key === 'httpHeaders' && field === 'value') secrets.add(textAt(value, 'value'), true);
      else learnObject(child, secrets, seen, field === 'value' ? textAt(value, 'name') : field);
    }
  }
}

function isNew(text: string, seen: Set<string>): boolean {
  // Bundles of certificates are most of a cluster's text.
  const isPublic = /^(?:LS0tLS1CRUdJTiBDRVJUSUZJQ0FURS|-----BEGIN CERTIFICATE)/.test(text) && text.length > 20_000;
  return text.length >= 12 && !isPublic && seen.size < seen.add(text).size;
}

function learnKeyContents(contents: unknown, secrets: KnownSecrets): void {
  const source = textAt(contents, 'source');
  const decoded = decodeContents(source, textAt(contents, 'compression'));
  secrets.add(source.slice(source.indexOf(',') + 1), true);
  if (decoded.state === 'decoded') learnSecretFile(decodeStrictly(decoded.bytes) ?? '', secrets);
}

function learnSecretFile(text: string, secrets: KnownSecrets): void {
  secrets.add(text, false);
  for (const word of text.split(/[\s:="']+/)) secrets.add(word, true);
}
