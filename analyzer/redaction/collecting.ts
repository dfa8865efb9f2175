// What a customer would send along by collecting a kind of object with `oc get`, which strips nothing.

export const HOLDS_PULL_SECRET = 'The output holds the pull secret, and must be sent securely.';

const CAUTIONS: [resource: RegExp, caution: string][] = [
  [/^(?:machineconfigs|controllerconfigs)\b/, HOLDS_PULL_SECRET],
  [
    /^(?:proxies|routes|oauthclients|configmaps|buildconfigs)\b/,
    'The output can hold passwords or private keys, and must be sent securely.',
  ],
];

/** `resource` is a plural, which flags may follow. Of Secrets, only the names are ever asked for. */
export function wayToCollect(resource: string): { command: string; caution?: string } {
  if (/^secrets(?: |$)/.test(resource)) return { command: `oc get ${resource}` };
  return { command: `oc get ${resource} -o yaml`, caution: CAUTIONS.find(([name]) => name.test(resource))?.[1] };
}
