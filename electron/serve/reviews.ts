import { READING_VERBS } from '#analyzer/objects/api-resources.ts';
import { textAt } from '#analyzer/text/json.ts';
import { json, Refusal, type Reply, type Request } from './exchange.ts';

export const USER = 'casebook';
export const READ_ONLY = 'This is a snapshot that Casebook serves, not a cluster: it is read-only.';
/** Reading these would reach into a running container. */
export const LIVE_SUBRESOURCES = ['exec', 'attach', 'portforward'];

const PROTOBUF_MAGIC = 'k8s\0';
/** The field numbers from protobuf's envelope to a review's `spec.resourceAttributes`, and of two fields there. */
const [ATTRIBUTES, VERB, SUBRESOURCE] = [[2, 2, 1], 2, 6];

/** Questions about the client itself. They are posted, but change nothing. k9s asks before every view. */
export async function review(request: Request): Promise<Reply | null> {
  const [root, group, version, resource] = request.path;
  if (request.method !== 'POST' || root !== 'apis') return null;
  const answer = (kind: string, status: object): Reply => ({
    ...json({ kind, apiVersion: `${group}/${version}`, metadata: {}, status }),
    code: 201,
  });
  switch (`${resource}.${group}`) {
    case 'selfsubjectreviews.authentication.k8s.io':
      return answer('SelfSubjectReview', { userInfo: { username: USER } });
    case 'selfsubjectrulesreviews.authorization.k8s.io': {
      const resourceRules = [{ verbs: READING_VERBS, apiGroups: ['*'], resources: ['*'] }];
      return answer('SelfSubjectRulesReview', { resourceRules, nonResourceRules: [], incomplete: false });
    }
    case 'selfsubjectaccessreviews.authorization.k8s.io': {
      const { verb, subresource } = attributesOf(await request.body());
      const allowed = READING_VERBS.includes(verb) && !LIVE_SUBRESOURCES.includes(subresource);
      return answer('SelfSubjectAccessReview', allowed ? { allowed } : { allowed, denied: true, reason: READ_ONLY });
    }
    default:
      return null;
  }
}

function attributesOf(body: Buffer): { verb: string; subresource: string } {
  if (body.toString('latin1', 0, PROTOBUF_MAGIC.length) === PROTOBUF_MAGIC) {
    const attributes = ATTRIBUTES.reduce(fieldOf, body.subarray(PROTOBUF_MAGIC.length));
    return { verb: String(fieldOf(attributes, VERB)), subresource: String(fieldOf(attributes, SUBRESOURCE)) };
  }
  try {
    const asked: unknown = JSON.parse(body.toString());
    const text = (name: string): string => textAt(asked, 'spec', 'resourceAttributes', name);
    return { verb: text('verb'), subresource: text('subresource') };
  } catch {
    throw new Refusal('BadRequest', 'The review is neither JSON nor protobuf.');
  }
}

/** One field of a protobuf message whose fields are all texts or messages. Empty if it is absent. */
function fieldOf(message: Buffer, number: number): Buffer {
  let at = 0;
  const varint = (): number => {
    let value = 0;
    for (let weight = 1, byte = 0x80; byte >= 0x80; weight *= 0x80)
      value += ((byte = message[at++] ?? 0) & 0x7f) * weight;
    return value;
  };
  while (at < message.length) {
    const [key, length] = [varint(), varint()];
    if (key >> 3 === number) return message.subarray(at, at + length);
    at += length;
  }
  return Buffer.alloc(0);
}
