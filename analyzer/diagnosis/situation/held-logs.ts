import { isSameHost } from '../../logs/catalogue.ts';
import { JOURNAL, type LogOrigin } from '../../snapshot/log-origin.ts';
import type { Context } from '../context.ts';
import { situationOf } from './situation.ts';

const POD_LOG = /^(?:oc|kubectl) -n (?<namespace>\S+) logs (?:(?<kind>\w+)\/)?(?<name>\S+)(?<flags>[^;|\n]*)$/;
const UNIT_LOG = /^(?:oc adm node-logs (?<viaApi>\S+)|ssh (?:core@)?(?<viaSsh>\S+) sudo journalctl)(?<flags>[^;|\n]*)$/;

/** The collected files that hold all that this command would print, if it prints logs. */
export function collectedCopies(command: string, context: Context): string[] {
  const { logs } = situationOf(context);
  const found = wantedBy(command).map((isWanted) => logs.find(isWanted)?.source);
  return found.includes(undefined) ? [] : [...new Set(found.flatMap((source) => source ?? []))];
}

/** Whether this command prints a pod's log that was pasted. A pasted journal is only ever an excerpt. */
export function isPastedLog(command: string, { pastedLines }: Context): boolean {
  const [isWanted] = POD_LOG.test(command) ? wantedBy(command) : [];
  const namespace = POD_LOG.exec(command)?.groups?.namespace;
  return isWanted !== undefined && pastedLines.some(({ origin }) => origin && isWanted({ namespace, ...origin }));
}

function wantedBy(command: string): ((log: LogOrigin) => boolean)[] {
  const ofPod = POD_LOG.exec(command)?.groups;
  if (ofPod) {
    const { namespace, kind, name = '', flags = '' } = ofPod;
    const container = / -c (\S+)/.exec(flags)?.[1];
    return [
      (log) =>
        log.namespace === namespace &&
        (kind ? Boolean(log.pod?.startsWith(`${name}-`)) : log.pod === name) &&
        (container === undefined || log.program === container) &&
        log.live !== flags.includes('--previous'),
    ];
  }
  const { viaApi, viaSsh, flags = '' } = UNIT_LOG.exec(command)?.groups ?? {};
  const node = viaApi ?? viaSsh;
  if (!node) return [];
  const units = [...flags.matchAll(/ -u (\S+)/g)].map(([, unit]) => unit);
  return (units.length > 0 ? units : [/ -k\b/.test(flags) ? 'kernel' : JOURNAL]).map(
    (unit) => (log) =>
      log.live && log.node !== undefined && isSameHost(log.node, node) && [unit, JOURNAL].includes(log.program),
  );
}
