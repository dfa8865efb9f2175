import { MCO } from '../../manifests/refs.ts';
import { orNothing } from '../describe/fields.ts';
import { labelsOf, listedIn, roleLabels, selectorOf } from '../labels.ts';
import { cellOf, cellsOf, type Cell } from '../lines.ts';
import { mergeTrees, stated, Stated, statedAge, statedNumber, type Fields, type Tree } from '../tree.ts';
import { podStatus } from './pod-row.ts';
import type { Row } from './rows.ts';

const RELEASE_IN_MESSAGE =
  /(?:Working towards|Unable to apply|Cluster version is|while reconciling) (\d+\.\d+\.[\w.+-]*\w)/;

const ACCESS_MODES: Record<string, string> = {
  RWO: 'ReadWriteOnce',
  ROX: 'ReadOnlyMany',
  RWX: 'ReadWriteMany',
  RWOP: 'ReadWriteOncePod',
};

const BY_KIND: Record<string, (row: Row) => Fields> = {
  ClusterOperator: operator,
  ClusterVersion: clusterVersion,
  Node: node,
  MachineConfigPool: pool,
  CertificateSigningRequest: signingRequest,
  Pod: (row) => ({ spec: { nodeName: stated(row.NODE) }, status: podStatus(row) }),
  MachineConfig: (row) => ({
    metadata: { annotations: { [`${MCO}/generated-by-controller-version`]: stated(row.GENERATEDBYCONTROLLER) } },
    spec: { config: { ignition: { version: stated(row.IGNITIONVERSION) } } },
  }),
  PodDisruptionBudget: (row) => ({
    spec: { minAvailable: amount(row['MIN AVAILABLE']), maxUnavailable: amount(row['MAX UNAVAILABLE']) },
    status: { disruptionsAllowed: statedNumber(row['ALLOWED DISRUPTIONS']) },
  }),
  Machine: (row) => ({
    spec: { providerID: stated(row.PROVIDERID) },
    status: { phase: stated(row.PHASE), nodeRef: { name: stated(row.NODE) } },
  }),
  PersistentVolumeClaim: (row) => ({
    spec: {
      volumeName: stated(row.VOLUME),
      storageClassName: stated(row.STORAGECLASS),
      accessModes: accessModesIn(row['ACCESS MODES']),
    },
    status: { phase: stated(row.STATUS), capacity: { storage: stated(row.CAPACITY) } },
  }),
  StorageClass: (row) => ({ provisioner: stated(row.PROVISIONER), volumeBindingMode: stated(row.VOLUMEBINDINGMODE) }),
  Service: service,
  Endpoints: (row) => ({
    subsets: subsetsOf(row.ENDPOINTS && stated(row.ENDPOINTS) ? listedIn(row.ENDPOINTS) : [], []),
  }),
  Route: (row) => ({
    spec: {
      host: stated(row['HOST/PORT']),
      to: { name: stated(row.SERVICES && cellsOf(/^(?<name>[\w-]+)/d, row.SERVICES)?.name) },
    },
  }),
  Job: (row) => ({
    status: {
      conditions: /^(?:Failed|Complete)$/.test(row.STATUS?.text ?? '')
        ? [{ type: stated(row.STATUS), status: 'True' }]
        : undefined,
    },
  }),
  ClusterServiceVersion: (row) => ({
    spec: { displayName: stated(row.DISPLAY), version: stated(row.VERSION), replaces: stated(row.REPLACES) },
    status: { phase: stated(row.PHASE) },
  }),
  Subscription: (row) => ({
    spec: { name: stated(row.PACKAGE), source: stated(row.SOURCE), channel: stated(row.CHANNEL) },
  }),
  DaemonSet: (row) => ({
    spec: mergeTrees(templateOf(row), {
      template: { spec: { nodeSelector: selectorOf(row['NODE SELECTOR']).matchLabels } },
    }),
    status: {
      currentNumberScheduled: statedNumber(row.CURRENT),
      desiredNumberScheduled: statedNumber(row.DESIRED),
      numberReady: statedNumber(row.READY),
      updatedNumberScheduled: statedNumber(row['UP-TO-DATE']),
      numberAvailable: statedNumber(row.AVAILABLE),
    },
  }),
  Deployment: replicas,
  StatefulSet: replicas,
  ReplicaSet: replicas,
  MachineSet: replicas,
};

/** The fields of the API object that a row of `oc get` shows. */
export function fieldsOfRow(kind: string, row: Row): Tree {
  const metadata = {
    creationTimestamp: statedAge(row.AGE ?? row.CREATED),
    labels: row.LABELS && labelsOf(listedIn(row.LABELS)),
  };
  return mergeTrees({ metadata }, (BY_KIND[kind] ?? byConvention)(row));
}

function conditions(row: Row, types: string[], details: (type: string) => Fields = () => ({})): Tree[] {
  return types.flatMap((type) => {
    const status = stated(row[type.toUpperCase()]);
    return status ? [{ type, status, ...details(type) }] : [];
  });
}

function operator(row: Row): Fields {
  // The API server prints the message of the gravest condition that is amiss.
  const speaker =
    row.AVAILABLE && row.AVAILABLE.text !== 'True'
      ? 'Available'
      : ['Degraded', 'Progressing'].find((type) => row[type.toUpperCase()]?.text === 'True');
  return {
    status: {
      conditions: conditions(row, ['Available', 'Progressing', 'Degraded', 'Failing'], (type) => ({
        lastTransitionTime: type === 'Available' ? statedAge(row.SINCE) : undefined,
        message: type === speaker ? stated(row.MESSAGE) : undefined,
      })),
      versions: row.VERSION && [{ name: 'operator', version: stated(row.VERSION) }],
    },
  };
}

/** The release that a message of the cluster version operator is about. */
export function releaseIn(message: Cell | undefined): Stated | undefined {
  const release = RELEASE_IN_MESSAGE.exec(message?.text.slice(0, 300) ?? '')?.[1];
  return message && release ? new Stated(release, message) : undefined;
}

function clusterVersion(row: Row): Fields {
  const [shown, target] = [stated(row.VERSION), releaseIn(row.STATUS)];
  const isMoving = row.PROGRESSING?.text === 'True';
  // Early releases print the target as VERSION; later ones print the last release that was completed.
  const completed = isMoving && shown?.value === target?.value ? undefined : shown;
  const history = [
    ...(isMoving && target ? [{ state: 'Partial', version: target }] : []),
    ...(completed ? [{ state: 'Completed', version: completed }] : []),
  ];
  const hidesPast = isMoving && (!target || completed !== shown);
  return {
    status: {
      conditions: conditions(row, ['Available', 'Progressing'], (type) =>
        type === 'Progressing' ? { lastTransitionTime: statedAge(row.SINCE), message: stated(row.STATUS) } : {},
      ),
      desired: { version: target ?? shown },
      history: hidesPast || history.length === 0 ? undefined : history,
    },
  };
}

function node(row: Row): Fields {
  const status = row.STATUS;
  const addresses = [
    { type: 'InternalIP', address: stated(row['INTERNAL-IP']) },
    { type: 'ExternalIP', address: stated(row['EXTERNAL-IP']) },
  ].filter(({ address }) => address);
  // `Unknown` is printed for a node that has no Ready condition at all.
  const ready =
    status && /Ready/.test(status.text) && new Stated(/^Ready/.test(status.text) ? 'True' : 'False', status);
  return {
    metadata: { labels: roleLabels(row.ROLES) },
    spec: { unschedulable: status?.text.endsWith('SchedulingDisabled') ? new Stated(true, status) : undefined },
    status: {
      conditions: ready ? [{ type: 'Ready', status: ready }] : undefined,
      addresses: addresses.length > 0 ? addresses : undefined,
      nodeInfo: {
        kubeletVersion: stated(row.VERSION),
        osImage: stated(row['OS-IMAGE']),
        kernelVersion: stated(row['KERNEL-VERSION']),
        containerRuntimeVersion: stated(row['CONTAINER-RUNTIME']),
      },
    },
  };
}

function pool(row: Row): Fields {
  return {
    status: {
      conditions: conditions(row, ['Updated', 'Updating', 'Degraded']),
      configuration: { name: stated(row.CONFIG) },
      machineCount: statedNumber(row.MACHINECOUNT),
      readyMachineCount: statedNumber(row.READYMACHINECOUNT),
      updatedMachineCount: statedNumber(row.UPDATEDMACHINECOUNT),
      degradedMachineCount: statedNumber(row.DEGRADEDMACHINECOUNT),
    },
  };
}

function signingRequest(row: Row): Fields {
  const decisions = (row.CONDITION ? listedIn(row.CONDITION) : []).filter(({ text }) => !/Pending|Issued/.test(text));
  return {
    spec: { signerName: stated(row.SIGNERNAME), username: stated(row.REQUESTOR) },
    status:
      decisions.length > 0 ? { conditions: decisions.map((cell) => ({ type: stated(cell), status: 'True' })) } : {},
  };
}

function replicas(row: Row): Fields {
  const slash = row.READY?.text.indexOf('/') ?? -1;
  return {
    spec: {
      replicas: statedNumber(row.READY && slash > 0 ? cellOf(row.READY, slash + 1) : row.DESIRED),
      ...templateOf(row),
    },
    status: {
      replicas: statedNumber(row.CURRENT),
      updatedReplicas: statedNumber(row['UP-TO-DATE']),
      readyReplicas: statedNumber(row.READY),
      availableReplicas: statedNumber(row.AVAILABLE),
    },
  };
}

/** With `-o wide`. The pods have at least the labels of the selector. */
function templateOf(row: Row): Fields {
  const selector = selectorOf(row.SELECTOR);
  const images = row.IMAGES ? listedIn(row.IMAGES) : [];
  const containers =
    row.CONTAINERS && listedIn(row.CONTAINERS).map((name, at) => ({ name: stated(name), image: stated(images[at]) }));
  return { selector, template: { metadata: { labels: selector.matchLabels }, spec: { containers } } };
}

function service(row: Row): Fields {
  const [type, outside, ports] = [row.TYPE, row['EXTERNAL-IP'], row['PORT(S)']];
  return {
    spec: {
      type: stated(type),
      clusterIP: stated(row['CLUSTER-IP']),
      selector: selectorOf(row.SELECTOR).matchLabels,
      ports: ports && stated(ports) && listedIn(ports).map((port) => ({ port: statedNumber(port) })),
    },
    status: { loadBalancer: outside?.text === '<pending>' ? {} : undefined },
  };
}

export function subsetsOf(ready: Cell[], notReady: Cell[]): Tree {
  const addresses = (cells: Cell[]): Tree =>
    orNothing(cells.map((cell) => ({ ip: new Stated(cell.text.replace(/:\d+(?: .*)?$/, ''), cell) })));
  return ready.length + notReady.length > 0
    ? [{ addresses: addresses(ready), notReadyAddresses: addresses(notReady) }]
    : [];
}

export function accessModesIn(cell: Cell | undefined): Tree {
  return (
    cell &&
    orNothing(
      listedIn(cell).flatMap((mode) =>
        ACCESS_MODES[mode.text] ? [new Stated(ACCESS_MODES[mode.text] ?? '', mode)] : [],
      ),
    )
  );
}

/** Custom kinds print their phase, or a condition that sums them up, under the same few headings. */
function byConvention(row: Row): Fields {
  const details = (): Fields => ({ reason: stated(row.REASON), message: stated(row.MESSAGE) });
  const flags = ['Ready', 'Available'].filter((type) => /^(?:True|False)$/.test(row[type.toUpperCase()]?.text ?? ''));
  const phase = [row.PHASE, row.STATUS, row.STATE].find((cell) => /^\w+$/.test(cell?.text ?? ''));
  return { status: { phase: stated(phase), ...details(), conditions: orNothing(conditions(row, flags, details)) } };
}

function amount(cell: Cell | undefined): Stated | undefined {
  return cell?.text.endsWith('%') ? stated(cell) : statedNumber(cell);
}
