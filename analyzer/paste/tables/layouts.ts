import { cellOf, type Cell, type Line } from '../lines.ts';

/** The columns of one kind's table, over all releases. */
export interface Layout {
  kind: string;
  /** A header with all of these columns is of this kind. */
  marks: string[];
  /** Column sets to try on rows without a header, longest first. */
  shapes: string[];
  /** True if a row can be taken for nothing else, so that it needs neither header nor command. */
  distinct?: boolean;
  /** What cells look like, where that differs from `CELLS`. */
  cells?: Record<string, string>;
  /** Columns that may be empty. */
  optional?: string[];
}

const WORD = String.raw`\S{1,2000}`;
const NAME = String.raw`(?:[a-z][a-z0-9.]{0,80}/)?[a-z0-9][a-zA-Z0-9.:_-]{0,252}`;
const FLAG = 'True|False|Unknown';
const COUNT = String.raw`\d{1,6}`;
export const AGE = String.raw`(?:\d{1,4}[smhdy]){1,3}|<unknown>|<invalid>`;
const AGE_OR_TIME = String.raw`${AGE}|\d{4}-\d\d-\d\dT[\d:]{8}Z`;
const RELEASE = String.raw`\d{1,2}\.\d{1,3}\.\d\S{0,80}`;
const ADDRESS = String.raw`<none>|[\da-f]{0,4}[.:][\da-f.:]{2,40}|<?[\w.-]{1,40}>?`;
/** Text that runs to the end of the row. */
export const FREE_TEXT = '.+';

const CELLS: Record<string, string> = {
  NAME,
  NAMESPACE: '[a-z0-9][a-z0-9-]{0,62}',
  AGE: AGE_OR_TIME,
  CREATED: AGE_OR_TIME,
  SINCE: AGE_OR_TIME,
  'LAST SEEN': String.raw`(?:${AGE_OR_TIME})(?: \(x\d{1,9} over (?:${AGE})\))?`,
  MESSAGE: FREE_TEXT,
  RESTARTS: String.raw`${COUNT}(?: \((?:${AGE}) ago\))?`,
};

const flags = (...columns: string[]): Record<string, string> => Object.fromEntries(columns.map((name) => [name, FLAG]));
const POOL_COUNTS = ['MACHINECOUNT', 'READYMACHINECOUNT', 'UPDATEDMACHINECOUNT', 'DEGRADEDMACHINECOUNT'];

export const LAYOUTS: Layout[] = [
  {
    kind: 'ClusterOperator',
    marks: ['VERSION', 'AVAILABLE', 'PROGRESSING', 'DEGRADED'],
    shapes: ['NAME,VERSION,AVAILABLE,PROGRESSING,DEGRADED,SINCE,MESSAGE'],
    distinct: true,
    cells: { VERSION: RELEASE, ...flags('AVAILABLE', 'PROGRESSING', 'DEGRADED') },
    optional: ['VERSION', 'MESSAGE'],
  },
  {
    kind: 'ClusterOperator',
    marks: ['VERSION', 'AVAILABLE', 'PROGRESSING', 'FAILING'],
    shapes: [],
    cells: { VERSION: RELEASE, ...flags('AVAILABLE', 'PROGRESSING', 'FAILING') },
    optional: ['VERSION'],
  },
  {
    kind: 'ClusterVersion',
    marks: ['VERSION', 'AVAILABLE', 'PROGRESSING', 'STATUS'],
    shapes: ['NAME,VERSION,AVAILABLE,PROGRESSING,SINCE,STATUS'],
    distinct: true,
    cells: {
      NAME: String.raw`(?:\S{1,60}/)?version`,
      VERSION: RELEASE,
      STATUS: FREE_TEXT,
      ...flags('AVAILABLE', 'PROGRESSING'),
    },
    optional: ['VERSION', 'STATUS'],
  },
  {
    kind: 'Node',
    marks: ['STATUS', 'ROLES'],
    shapes: [
      'NAME,STATUS,ROLES,AGE,VERSION,INTERNAL-IP,EXTERNAL-IP,OS-IMAGE,KERNEL-VERSION,CONTAINER-RUNTIME',
      'NAME,STATUS,ROLES,AGE,VERSION',
    ],
    distinct: true,
    cells: {
      STATUS: '(?:Ready|NotReady|Unknown)(?:, ?SchedulingDisabled)?',
      ROLES: '<none>|[a-z][a-zA-Z0-9,._-]{0,300}',
      VERSION: String.raw`v\d\S{0,80}`,
      'INTERNAL-IP': ADDRESS,
      'EXTERNAL-IP': ADDRESS,
      'OS-IMAGE': String.raw`<unknown>|[A-Z]\S{0,40}(?: \S{1,40}){0,12}?`,
      'KERNEL-VERSION': String.raw`<unknown>|\d{1,2}\.\d{1,3}\.\d\S{0,80}`,
      'CONTAINER-RUNTIME': String.raw`<unknown>|[a-z-]{1,20}://\S{1,100}`,
    },
  },
  {
    kind: 'MachineConfigPool',
    marks: ['UPDATED', 'UPDATING'],
    shapes: [
      `NAME,CONFIG,UPDATED,UPDATING,DEGRADED,${POOL_COUNTS.join()},AGE`,
      'NAME,CONFIG,UPDATED,UPDATING,DEGRADED',
    ],
    distinct: true,
    cells: {
      CONFIG: String.raw`rendered-\S{1,200}`,
      ...flags('UPDATED', 'UPDATING', 'DEGRADED'),
      ...Object.fromEntries(POOL_COUNTS.map((name) => [name, COUNT])),
    },
    optional: ['CONFIG'],
  },
  {
    kind: 'MachineConfig',
    marks: ['GENERATEDBYCONTROLLER'],
    shapes: ['NAME,GENERATEDBYCONTROLLER,IGNITIONVERSION,AGE'],
    cells: {
      GENERATEDBYCONTROLLER: String.raw`[\da-f]{7,40}|v?\d\.\d{1,2}\.\d{1,3}-\S{1,80}`,
      IGNITIONVERSION: String.raw`[23]\.\d\.\d`,
    },
    optional: ['GENERATEDBYCONTROLLER', 'IGNITIONVERSION', 'OSIMAGEURL'],
  },
  {
    kind: 'Pod',
    marks: ['READY', 'STATUS', 'RESTARTS'],
    shapes: [
      'NAME,READY,STATUS,RESTARTS,AGE,IP,NODE,NOMINATED NODE,READINESS GATES',
      'NAME,READY,STATUS,RESTARTS,AGE,IP,NODE',
      'NAME,READY,STATUS,RESTARTS,AGE',
    ],
    distinct: true,
    cells: {
      READY: String.raw`\d{1,2}/\d{1,2}`,
      STATUS: String.raw`[A-Z][\w:/]{1,60}`,
      IP: String.raw`<none>|[\da-fx]{0,4}[.:][\da-fx.:]{2,40}`,
      'NOMINATED NODE': `<none>|${NAME}`,
      'READINESS GATES': String.raw`<none>|\d{1,2}/\d{1,2}`,
    },
  },
  {
    kind: 'CertificateSigningRequest',
    marks: ['REQUESTOR', 'CONDITION'],
    shapes: [
      'NAME,AGE,SIGNERNAME,REQUESTOR,REQUESTEDDURATION,CONDITION',
      'NAME,AGE,SIGNERNAME,REQUESTOR,CONDITION',
      'NAME,AGE,REQUESTOR,CONDITION',
    ],
    distinct: true,
    cells: {
      REQUESTOR: String.raw`[\w@.-]{1,80}:\S{1,300}|[a-z][\w@.-]{1,80}`,
      REQUESTEDDURATION: `<none>|${AGE}`,
      CONDITION: '(?:Pending|Approved|Denied)(?:,Failed|,Issued){0,2}',
    },
  },
  {
    kind: 'PodDisruptionBudget',
    marks: ['ALLOWED DISRUPTIONS'],
    shapes: ['NAME,MIN AVAILABLE,MAX UNAVAILABLE,ALLOWED DISRUPTIONS,AGE'],
    cells: { 'MIN AVAILABLE': `N/A|${COUNT}%?`, 'MAX UNAVAILABLE': `N/A|${COUNT}%?`, 'ALLOWED DISRUPTIONS': COUNT },
  },
  {
    kind: 'Event',
    marks: ['REASON', 'MESSAGE', 'LAST SEEN'],
    shapes: ['LAST SEEN,TYPE,REASON,OBJECT,MESSAGE'],
    distinct: true,
    cells: {
      TYPE: 'Normal|Warning',
      OBJECT: String.raw`[A-Za-z][\w.]{0,80}(?:/\S{0,253})?`,
      SUBOBJECT: String.raw`spec\.\S{1,200}`,
      SOURCE: String.raw`\S{1,200}(?:(?<=,) \S{1,253})?`,
      'FIRST SEEN': AGE_OR_TIME,
      MESSAGE: FREE_TEXT,
    },
    optional: ['SUBOBJECT'],
  },
  {
    kind: 'Machine',
    marks: ['TYPE', 'REGION', 'ZONE'],
    shapes: ['NAME,PHASE,TYPE,REGION,ZONE,AGE', 'NAME,PHASE,AGE'],
    cells: { PHASE: 'Provisioning|Provisioned|Running|Deleting|Failed' },
    optional: ['PHASE', 'TYPE', 'REGION', 'ZONE', 'NODE', 'PROVIDERID', 'STATE'],
  },
  {
    kind: 'PersistentVolumeClaim',
    marks: ['STATUS', 'VOLUME', 'CAPACITY'],
    shapes: ['NAME,STATUS,VOLUME,CAPACITY,ACCESS MODES,STORAGECLASS,VOLUMEATTRIBUTESCLASS,AGE'],
    cells: {
      STATUS: 'Bound|Pending|Lost|Terminating',
      VOLUME: String.raw`${NAME}(?=$|\s{1,300}\d{1,15}(?:[KMGTP]i?)?\s)`,
      CAPACITY: String.raw`\d{1,15}(?:[KMGTP]i?)?`,
      'ACCESS MODES': 'R[A-Z,]{2,20}',
      STORAGECLASS: NAME,
      VOLUMEATTRIBUTESCLASS: `<unset>|${NAME}`,
    },
    optional: ['VOLUME', 'CAPACITY', 'ACCESS MODES', 'STORAGECLASS', 'VOLUMEATTRIBUTESCLASS'],
  },
  { kind: 'Service', marks: ['CLUSTER-IP', 'PORT(S)'], shapes: [] },
  { kind: 'DaemonSet', marks: ['DESIRED', 'NODE SELECTOR'], shapes: [] },
  {
    kind: 'ClusterServiceVersion',
    marks: ['DISPLAY', 'REPLACES', 'PHASE'],
    shapes: ['NAME,DISPLAY,VERSION,REPLACES,PHASE'],
    cells: {
      DISPLAY: String.raw`\S{1,60}(?: \S{1,60}){0,12}?`,
      VERSION: RELEASE,
      REPLACES: NAME,
      PHASE: 'Pending|InstallReady|Installing|Succeeded|Failed|Replacing|Deleting|Unknown',
    },
    optional: ['REPLACES'],
  },
];

const TWO_WORDS =
  'LAST SEEN|FIRST SEEN|NOMINATED NODE|READINESS GATES|MIN AVAILABLE|MAX UNAVAILABLE|ALLOWED DISRUPTIONS|ACCESS MODES|NODE SELECTOR|RECLAIM POLICY';
export const COLUMN = String.raw`(?:${TWO_WORDS}|[A-Z][A-Z0-9_()%/.-]{1,40})`;
export const FIRST_COLUMN = '(?:NAMESPACE|NAME|LAST SEEN)';
/** The first cell of each line of a table that someone has rearranged. Tabs alone tell the others apart. */
export const REARRANGED = 'ROW_';
export const isRearranged = (line: string): boolean => line.startsWith(`${REARRANGED}\t`);
const HEADER = new RegExp(
  String.raw`^(?:${FIRST_COLUMN}|${REARRANGED}(?=\t))(?:\s{1,300}[A-Z][A-Z0-9_()%/.-]{1,40}){1,30}$`,
);
const COLUMNS = new RegExp(COLUMN, 'g');

export function readHeader(line: Pick<Line, keyof Cell>): Cell[] | null {
  if (!HEADER.test(line.text)) return null;
  return [...line.text.matchAll(COLUMNS)].map(({ 0: name, index }) => cellOf(line, index, index + name.length));
}

export function layoutOf(columns: string[]): Layout | undefined {
  return LAYOUTS.find(({ marks }) => marks.every((mark) => columns.includes(mark)));
}

export function cellPattern(layout: Layout | undefined, column: string): string | undefined {
  return layout?.cells?.[column] ?? CELLS[column];
}

/** Matches a row by the look of its cells, whatever the space between them. Free text is left unmatched. */
export function rowPattern(layout: Layout | undefined, columns: string[]): string {
  return columns
    .map((column, position) => {
      const cell = cellPattern(layout, column) ?? WORD;
      if (cell === FREE_TEXT) return '';
      const group = String.raw`${position > 0 ? String.raw`\s{1,300}` : ''}(?<c${position}>${cell})(?!\S)`;
      return layout?.optional?.includes(column) ? `(?:${group})?` : group;
    })
    .join('');
}
