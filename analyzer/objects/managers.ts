/** Tells who wrote to an object from the name of its field manager, which is the client's own name by default. */

/** What people type, and the tools that apply what people wrote. A browser calls itself Mozilla. */
const CLIENTS =
  /^(?:kubectl|oc(?:$|[-.])|Mozilla|helm|argocd|openshift-gitops|ansible|OpenAPI-Generator|Swagger-Codegen|terraform|HashiCorp|pulumi|kustomize-controller|flux|config-policy-controller|work-agent|k9s|curl|python|fabric8|node-fetch)/i;

/** Parts of the cluster and of its add-ons, which only react. Controllers of library-go have names in CamelCase. */
const MACHINERY =
  /operator|controller|manager|^(?:kube|cluster|openshift|machine|oauth|etcd|multus|ovn|csi|olm|api-priority)|^(?:catalog|console|psm|migrator|ancient-changes|before-first-apply|collect-profiles|Go-http-client)$|[a-z][A-Z]|-[A-Z]/;

type Writer = 'client' | 'machinery' | 'unknown';

export function writerOf(manager: string, nodeNames: Set<string>): Writer {
  if (CLIENTS.test(manager)) return 'client';
  // The network plug-in on each node writes under that node's name.
  return MACHINERY.test(manager) || nodeNames.has(manager) ? 'machinery' : 'unknown';
}

export function describeManager(manager: string): string {
  return manager === 'Mozilla' ? 'a web browser' : manager;
}
