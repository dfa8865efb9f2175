import { isKind, KINDS } from '#analyzer/manifests/refs.ts';
import { apiVersionOf, type ApiResource } from '#analyzer/objects/api-resources.ts';
import { discover, version } from './discovery.ts';
import { isSet, json, Refusal, type Reply, type Request, type Served } from './exchange.ts';
import { nodeJournal, podLog } from './logs.ts';
import { ObjectReader, type Address } from './objects.ts';
import { LIVE_SUBRESOURCES, READ_ONLY, review, USER } from './reviews.ts';

const NOTHING_RUNS = 'This is a snapshot that Casebook serves, not a cluster: no container runs here.';
const WHO_AM_I = 'apis/user.openshift.io/v1/users/~';

/** The reading half of the Kubernetes API, over one snapshot. */
export function kubernetesApi(served: Served): (request: Request) => Promise<Reply> {
  const objects = new ObjectReader(served);

  async function read(address: Address, below: string[], request: Request): Promise<Reply> {
    const { resource, namespace = '', name } = address;
    const subresource = below.join('/');
    if (subresource === '' && isSet(request.query, 'watch')) return objects.watch(address, request);
    if (name === undefined) return objects.list(address, request);
    if (subresource === '' || subresource === 'status') return objects.get(address, request);
    if (isKind(resource, KINDS.pod) && subresource === 'log') return podLog(served, namespace, name, request.query);
    if (isKind(resource, KINDS.node) && subresource === 'proxy/logs/journal')
      return nodeJournal(served, name, request.query);
    if (isKind(resource, KINDS.node) && /^proxy\/logs\b/.test(subresource))
      throw new Refusal(
        'BadRequest',
        'Of a node, only the journal is served. See its other files with `casebook logs --list`.',
      );
    throw new Refusal('BadRequest', `A snapshot holds no ${subresource} of ${resource.plural}.`);
  }

  return async (request) => {
    const { method, path } = request;
    const reviewed = await review(request);
    if (reviewed) return reviewed;
    if (path[4] === 'pods' && LIVE_SUBRESOURCES.includes(path[6] ?? ''))
      throw new Refusal('MethodNotAllowed', NOTHING_RUNS);
    // `oc new-project` first asks whether it may.
    if (method !== 'GET' || path[3] === 'projectrequests') throw new Refusal('MethodNotAllowed', READ_ONLY);
    if (path.join('/') === 'version') return version(served);
    if (path.join('/') === WHO_AM_I)
      return json({ kind: 'User', apiVersion: 'user.openshift.io/v1', metadata: { name: USER } });

    const [root, ...steps] = path;
    if (root !== 'api' && root !== 'apis') throw new Refusal('NotFound', `${READ_ONLY} It has no /${path.join('/')}.`);
    const [group, apiVersion, ...rest] = root === 'api' ? ['', ...steps] : steps;
    const resources = await served.api.apiResources(served.id);
    if (group === undefined || apiVersion === undefined || rest.length === 0)
      return discover(resources, group, apiVersion);
    return read(...addressOf(resources, group, apiVersion, rest), request);
  };
}

/** Reads `[namespaces/NAMESPACE/]PLURAL[/NAME[/...]]`. */
function addressOf(
  resources: ApiResource[],
  group: string,
  version: string,
  steps: string[],
): [Address, below: string[]] {
  const isInNamespace = steps[0] === 'namespaces' && steps.length > 2 && steps[2] !== 'status';
  const [plural, name, ...below] = isInNamespace ? steps.slice(2) : steps;
  const resource = resources.find(
    (one) => one.group === group && one.plural === plural && one.versions.includes(version),
  );
  if (!resource) throw new Refusal('NotFound', `This snapshot has no ${plural} in ${apiVersionOf(group, version)}.`);
  if (isInNamespace ? !resource.namespaced : resource.namespaced && name !== undefined)
    throw new Refusal('NotFound', `${plural} are ${resource.namespaced ? '' : 'not '}in namespaces.`);
  return [{ resource, version, namespace: isInNamespace ? steps[1] : undefined, name }, below];
}
