import { isKind, isPlatformNamespace, KINDS, refTo, type KubeObject, type ObjectRef } from '../manifests/refs.ts';
import { containersOf, templateField } from '../objects/workload.ts';
import { fieldsAt, textAt } from '../text/json.ts';
import type { Target } from './edge.ts';
import { ObjectIndex } from './object-index.ts';

export interface Address {
  service: ObjectRef;
  /** As the text has it. */
  host: string;
  /** '' if the text names none. */
  port: string;
}

const LABEL = '[a-z][a-z0-9-]{0,62}';
/** A bare name is a host only before a port, after a scheme, or where a resolver speaks of it. */
const HOST = new RegExp(
  String.raw`(?<![\w.-])(?:(?<=//|@|lookup |[Hh]ost(?:name| name)?[ =:]{1,2}["']?|server at "|[Cc]onnect(?:ing|ion)? to ["']?|ENOTFOUND |EAI_AGAIN |Exception: )|(?=[\w.-]+:\d{2,5}\b|[\w.-]+\.svc\b))` +
    String.raw`(?<host>(?<name>${LABEL})(?:\.(?<namespace>${LABEL})(?<svc>\.svc(?:\.cluster\.local\.?)?)?)?)(?![\w-]|\.\w)(?:(?::|["']?,? [Pp]ort[:=]? ?)(?<port>\d{2,5})\b)?`,
  'g',
);
const ADDRESS = /\b(?<host>\d{1,3}(?:\.\d{1,3}){3})\b(?:\)?(?::|,? port )(?<port>\d{2,5}))?/g;
/** Programs look other things up too. */
const ABOUT_A_LOOKUP = /no such host|not known|ENOTFOUND|EAI_AGAIN|UnknownHost|resol|NXDOMAIN|translate|:53\b/i;
const CLUSTER_IP = /clusterIP"?: ?"?([\d.]+)/;

/**
 * The Services that a text names by DNS name or address. One that is not there must be named as a host beyond doubt,
 * unless the text is known to name hosts.
 */
export function servicesIn(text: string, ownNamespace: string, index: ObjectIndex, namesHosts = false): Address[] {
  const byName = [...text.matchAll(HOST)].flatMap(({ groups = {}, index: at }): Address[] => {
    const { host = '', name = '', namespace = ownNamespace, svc, port = '' } = groups;
    const service = refTo(KINDS.service, name, namespace);
    const isLookedUp = /(?:lookup|ENOTFOUND|Exception:|host name|resolve host:?) "?$/.test(
      text.slice(Math.max(0, at - 16), at),
    );
    const isSure =
      svc !== undefined ||
      (((isLookedUp && ABOUT_A_LOOKUP.test(text)) || (namesHosts && port.length > 3)) && name !== 'localhost');
    const presence = index.presence(service);
    // A session may show a Service only by its Endpoints.
    const hasEndpoints = (): boolean => index.presence({ ...service, ...KINDS.endpoints }) === 'present';
    return presence === 'present' || (presence !== 'absent' && hasEndpoints()) || (isSure && presence === 'absent')
      ? [{ service, host, port }]
      : [];
  });
  const byAddress = [...text.matchAll(ADDRESS)].flatMap(({ groups: { host = '', port = '' } = {} }) => {
    const service = clusterAddresses(index).get(host);
    return service ? [{ service, host, port }] : [];
  });
  return [...byName, ...byAddress];
}

function clusterAddresses(index: ObjectIndex): Map<string, ObjectRef> {
  return index.once('cluster addresses', () => {
    const addresses = new Map<string, ObjectRef>();
    const note = (text: string, ref: ObjectRef): false => {
      addresses.set(CLUSTER_IP.exec(text)?.[1] ?? '', ref);
      return false;
    };
    for (const { ref, body } of index.filtered(KINDS.service, note)) note(JSON.stringify(body), ref);
    return addresses;
  });
}

/** The Services that the containers of a pod or a template are told to use. */
export function servicesUsedBy(object: KubeObject, index: ObjectIndex): Target[] {
  const { ref, body } = object;
  if (!templateField(ref)) return [];
  // A guard's readiness is that of the static pod on its node, so that a PDB can protect it.
  if (isKind(ref, KINDS.pod) && isPlatformNamespace(ref.namespace) && ref.name.includes('-guard-'))
    return [{ role: 'Guards', to: { ...ref, name: ref.name.replace('-guard-', '-') }, field: null }];
  return containersOf(object)
    .flatMap(({ specField }) =>
      ['env.*.value', 'args.*', 'command.*'].flatMap((path) => fieldsAt(body, specField, path)),
    )
    .flatMap((field) => {
      const value = textAt(body, ...field);
      const isHost = /HOST|SERVER|ADDR|SERVICE$/i.test(textAt(body, ...field.slice(0, -1), 'name'));
      return servicesIn(isHost ? `//${value}` : value, ref.namespace, index).map(({ service }): Target => ({
        role: 'Uses',
        to: service,
        field,
        optional: true,
      }));
    });
}
