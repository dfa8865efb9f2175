import { createContext } from 'svelte';
import type { Checkup } from '#analyzer/diagnosis/checkup.ts';
import type { Finding } from '#analyzer/diagnosis/finding.ts';
import type { SnapshotReport } from '#analyzer/diagnosis/report.ts';
import { isKind, KINDS, refKey, type ObjectRef } from '#analyzer/manifests/refs.ts';
import { sharedNodePrefix } from '#analyzer/objects/short-names.ts';
import { formatDuration } from '#analyzer/text/time.ts';
import type { Loading } from './loading.svelte.ts';
import type { Route } from './routes.ts';

/** The open snapshot, with the look-ups that all views need. */
export class OpenSnapshot {
  readonly report: SnapshotReport;
  private readonly nodePrefix: string;
  private readonly findingsByObject: Map<string, { finding: Finding }[]>;
  private readonly held: Set<string>;

  constructor(report: SnapshotReport) {
    const { nodes, operators, pools, configs } = report.cluster;
    this.report = report;
    this.nodePrefix = sharedNodePrefix(nodes.map(({ name }) => name));
    this.held = new Set([...nodes, ...operators, ...pools, ...configs].map(({ ref }) => refKey(ref)));
    const concerns = report.findings.flatMap((finding) => {
      const step = finding.configStep ? [finding.configStep.from, finding.configStep.to] : [];
      const refs = [...finding.objects, ...step.map((name) => ({ ...KINDS.config, namespace: '', name }))];
      return [...new Set(refs.map(refKey))].map((key) => ({ key, finding }));
    });
    this.findingsByObject = Map.groupBy(concerns, ({ key }) => key);
  }

  findingsOn(ref: ObjectRef): Finding[] {
    return this.findingsByObject.get(refKey(ref))?.map(({ finding }) => finding) ?? [];
  }

  /** True for a node, operator, pool or config that something names but the snapshot lacks. */
  lacks(ref: ObjectRef): boolean {
    return (
      [KINDS.node, KINDS.operator, KINDS.pool, KINDS.config].some((kind) => isKind(kind, ref)) &&
      !this.held.has(refKey(ref))
    );
  }

  shortName(ref: ObjectRef): string {
    return isKind(ref, KINDS.node) && ref.name.startsWith(this.nodePrefix)
      ? ref.name.slice(this.nodePrefix.length)
      : ref.name;
  }

  withShortNames(text: string): string {
    return this.nodePrefix ? text.replaceAll(this.nodePrefix, '') : text;
  }

  /** Counted from collection time, never from today. */
  age(time: number | null): string {
    const { collected } = this.report.cluster;
    return time === null || !collected ? '' : formatDuration(collected.at - time);
  }
}

export interface PaneControl {
  show(route: Route): void;
  showBeside(route: Route): void;
  /** Follows a link: in this pane, or beside it if Ctrl, Cmd or Shift is held. */
  follow(route: Route, event: MouseEvent | KeyboardEvent): void;
}

export const [getSnapshot, setSnapshot] = createContext<OpenSnapshot>();
/** It arrives a little after the snapshot. */
export const [getCheckup, setCheckup] = createContext<Loading<Checkup>>();
export const [getPane, setPane] = createContext<PaneControl>();

export function wantsBeside({ ctrlKey, metaKey, shiftKey }: MouseEvent | KeyboardEvent): boolean {
  return ctrlKey || metaKey || shiftKey;
}
