import { readCommand } from '../command.ts';
import { readDescribedEvent } from '../events.ts';
import { cellOf, isElision, isFence, type Line } from '../lines.ts';
import type { Entry } from '../outline.ts';
import { isLogLine } from '../read-log.ts';
import { readHeader } from '../tables/layouts.ts';

const KEY = /^(?:Number of Nodes [\w -]{1,60}|[A-Z][\w-]{0,60}(?: (?:- )?[\w-]{1,40}){0,5}|[^\s=]{1,300}?):(?!\S)/;
/** What stands at the margin of a description. Any other line there is prose. */
export const TOP_KEYS = new Set(
  `name namespace labels annotations apiVersion kind metadata spec status events roles creationTimestamp taints
  unschedulable lease conditions addresses capacity allocatable systemInfo podCIDR podCIDRs providerID
  non-terminatedPods allocatedResources priority priorityClassName serviceAccount node startTime reason message ip ips
  controlledBy initContainers containers volumes qoSClass node-Selectors tolerations seccompProfile runtimeClassName
  terminationGracePeriod nominatedNodeName readinessGates topologySpreadConstraints selector replicas strategyType
  minReadySeconds rollingUpdateStrategy podTemplate oldReplicaSets newReplicaSet storageClass volume finalizers
  accessModes volumeMode usedBy mountedBy minAvailable maxUnavailable createdOn subsets volumeClaims podsStatus
  desiredNumberOfNodesScheduled currentNumberOfNodesScheduled numberOfNodesScheduledWithUp-to-datePods
  numberOfNodesScheduledWithAvailablePods numberOfNodesMisscheduled`.split(/\s+/),
);
/** Sections whose lines are not `key: value`. */
const VERBATIM =
  /^(?:labels|annotations|taints|events|non-terminatedPods|allocatedResources|tolerations|node-Selectors|resourceUsedHard)$/;
const CONDITION_HEADER = /^Type\s+Status(?:\s|$)/;
const QUOTA_HEADER = /^Resource\s+Used\s+Hard$/;
const AFTER_MESSAGE = /^(?:Reason|Status|Type|Exit Code|Observed Generation|Severity):(?:\s|$)/;
const LONGEST_MESSAGE = 300;

/** Undoes how `oc describe` spells a field's name: `Last Transition Time`, `API Version`, `Worker - Rt`. */
function fieldName(label: string): string {
  if (/[./:]/.test(label)) return label;
  if (label.includes(' - ')) return label.replaceAll(' ', '').toLowerCase();
  const [first = '', ...rest] = label.split(' ');
  const head = /^[A-Z]+s?$/.test(first) ? first.toLowerCase() : first.charAt(0).toLowerCase() + first.slice(1);
  return head + rest.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
}

export function keyOf(line: Line): { key: string; length: number } | null {
  const label = KEY.exec(line.text)?.[0];
  return label ? { key: fieldName(label.slice(0, -1)), length: label.length } : null;
}

export function startsObject(lines: Line[], at: number): boolean {
  if (!/^Name:\s+\S+$/.test(lines[at]?.text ?? '')) return false;
  const [second = '', third = ''] = textsAfter(lines, at);
  // A related object has a name and a namespace too.
  return /^(?:Namespace|Roles|Labels):/.test(second) && !third.startsWith('Resource:');
}

/** The next few lines that are not blank; some ticket systems double every line break. */
export function textsAfter(lines: Line[], at: number): string[] {
  return lines.slice(at + 1, at + 5).flatMap(({ text }) => text || []);
}

/** Takes the lines of one object's description, or of a part of one. */
export function readDescribeLines(lines: Line[], from: number): { entries: Entry[]; next: number } {
  const entries: Entry[] = [];
  let [next, afterGap, afterBlank] = [from, false, false];
  let margin = lines[from]?.indent ?? 0;
  let verbatim: Entry | undefined;
  let isFlat = true;
  for (let at = from, line = lines[at]; line && line.quoted === lines[from]?.quoted; line = lines[++at]) {
    if (!line.text || isElision(line)) {
      if (line.text) afterGap = true;
      else afterBlank = true;
      continue;
    }
    if (isFence(line) || (at > from && line.indent <= margin && (startsObject(lines, at) || endsOutput(line)))) break;
    const found = QUOTA_HEADER.test(line.text) ? { key: 'resourceUsedHard', length: line.text.length } : keyOf(line);
    const last = entries.at(-1);
    // Values are set apart in a column, which prose does not do.
    const isAligned =
      found !== null && entries[0]?.key === 'name' && /^(?: {2}|\t)/.test(line.text.slice(found.length));
    const isTop = found !== null && (TOP_KEYS.has(found.key) || isAligned) && /^[A-Z]/.test(line.text);
    isFlat &&= line.indent === margin;

    if (verbatim && (line.indent > verbatim.indent || (!isTop && !afterBlank && isRowOf(verbatim, line)))) {
      verbatim.more.push(line);
    } else if (
      last?.key === 'conditions' &&
      (CONDITION_HEADER.test(line.text) || /^\w+\s+(?:True|False|Unknown)\b/.test(line.text))
    ) {
      verbatim = last;
      last.more.push(line);
    } else if (last?.key === 'events' && last.indent <= margin) break;
    else if (found && (line.indent > margin || isTop || (!afterBlank && (isFlat || margin > 0 || at === from)))) {
      const value = cellOf(line, found.length);
      const entry: Entry = { key: found.key, value, indent: line.indent, line, more: [], afterGap, children: [] };
      entries.push(entry);
      margin = Math.min(margin, line.indent);
      verbatim = VERBATIM.test(entry.key) && line.indent === margin ? entry : undefined;
      if (entry.key === 'message') {
        entry.more = restOfMessage(lines, at);
        at += entry.more.length;
      }
    } else if (last && !afterBlank && (line.indent > margin || (isFlat && !line.first && resumes(lines[at + 1])))) {
      last.more.push(line);
    } else break;
    [next, afterGap, afterBlank] = [at + 1, false, false];
  }
  return { entries, next };
}

const resumes = (line: Line | undefined): boolean => line !== undefined && !line.first && keyOf(line) !== null;

function endsOutput(line: Line): boolean {
  return readCommand(line.text) !== null || readHeader(line) !== null || isLogLine(line);
}

/** Without indentation, only its look ties a line to its section. */
function isRowOf(section: Entry, line: Line): boolean {
  if (/^(?:Type\s+(?:Reason|Status)|-{4}\s)/.test(line.text)) return true;
  if (section.key === 'resourceUsedHard') return /^\S+\s+\S+\s+\S+$/.test(line.text);
  // The later lines of a message, such as the output of mount, start at the margin.
  if (section.key === 'events') return readDescribedEvent(line) !== null || (section.more.length > 0 && !!keyOf(line));
  if (section.key === 'conditions') return /^\w+\s+(?:True|False|Unknown)\b/.test(line.text);
  const awaitsValue = (section.more.at(-1) ?? section.value).text.endsWith(':');
  return (
    awaitsValue || /^[\w./-]+(?:=|:(?:\s|$|No))/.test(line.text) || (line.collapsed && !line.first && !keyOf(line))
  );
}

/** A message's later lines start at the margin and may look like fields. They end at the message's next sibling. */
function restOfMessage(lines: Line[], at: number): Line[] {
  const indent = lines[at]?.indent ?? 0;
  for (let row = at + 1, line = lines[row]; line && row - at < LONGEST_MESSAGE; line = lines[++row]) {
    if (line.indent === indent && AFTER_MESSAGE.test(line.text)) return lines.slice(at + 1, row);
    const isSibling =
      line.indent === indent && (indent > 0 || /^(?:Message|Last Transition Time|IPs?):/.test(line.text));
    if (
      (isSibling && keyOf(line)) ||
      /^Message:/.test(line.text) ||
      isFence(line) ||
      isElision(line) ||
      readCommand(line.text)
    )
      break;
  }
  return [];
}
