import type { KubeObject } from '../manifests/refs.ts';
import { decodeText } from '../text/decode.ts';
import { decodeBase64 } from '../text/encodings.ts';
import { textAt, type JsonObject } from '../text/json.ts';
import { isEventKind, readEvent } from './events.ts';

const NAMED_AFTER_NODE =
  /^(?:\/Node|storage\.k8s\.io\/CSINode|tuned\.openshift\.io\/Profile|[\w.]+\/(?:MachineConfigNode|NodeNetworkState|HostSubnet))$/;
const NODE_USER = 'system:node:';

/** The node that an object runs on, stands for or is about; '' if none. */
export function nodeOf(object: KubeObject): string {
  const { ref, body } = object;
  if (
    NAMED_AFTER_NODE.test(`${ref.group}/${ref.kind}`) ||
    (ref.kind === 'Lease' && ref.namespace === 'kube-node-lease')
  )
    return ref.name;
  if (ref.kind === 'CertificateSigningRequest') return requestingNode(body);
  if (isEventKind(ref)) return readEvent(object).node;
  return (
    textAt(body, 'spec', 'nodeName') || textAt(body, 'status', 'nodeRef', 'name') || textAt(body, 'status', 'nodeName')
  );
}

/** A joining node asks under the bootstrapper's account, so only the request's common name tells which it is. */
function requestingNode(request: JsonObject): string {
  const user = textAt(request, 'spec', 'username');
  if (user.startsWith(NODE_USER)) return user.slice(NODE_USER.length);
  const pem = decodeText(decodeBase64(textAt(request, 'spec', 'request')) ?? new Uint8Array());
  const der = decodeBase64(pem.replace(/-----[^-]*-----|\s/g, '')) ?? new Uint8Array();
  const bytes = Array.from(der, (byte) => String.fromCharCode(byte)).join('');
  const start = bytes.indexOf(NODE_USER);
  // In DER, a string's length stands just before it.
  return start > 0 ? bytes.slice(start + NODE_USER.length, start + bytes.charCodeAt(start - 1)) : '';
}
