import type { ObjectRef } from '../manifests/refs.ts';
import type { Citation } from '../objects/citation.ts';
import { maskObject } from '../redaction/mask-object.ts';
import { isObject } from '../text/json.ts';
import { shortened } from '../text/words.ts';

/** In the order in which they are shown: first what limits support. */
export const AREAS = {
  overrides: 'Overrides and unmanaged operators',
  nodes: 'Node configuration',
  security: 'SCCs and access',
  webhooks: 'Webhooks',
  policies: 'Policies and quotas',
  certificates: 'Custom certificates',
  network: 'Network and ingress',
  images: 'Images and catalogs',
  storage: 'Storage',
  settings: 'Other settings',
  edits: 'Other edits',
} as const;
export type Area = keyof typeof AREAS;

/** One way in which a cluster differs from what the installer makes when it is asked for nothing. */
export interface Customization {
  area: Area;
  ref: ObjectRef;
  /** `added` is a whole object, `set` one setting, and `edited` a write to an object of the platform. */
  action: 'added' | 'set' | 'edited';
  /** The setting, such as `spec.encryption`; '' for a whole object. */
  setting: string;
  /** Its value, or what the object does. */
  text: string;
  /** The client program or the owner. An object does not record the user. */
  by: string | null;
  at: number | null;
  atInstallation: boolean;
  /** False if all that is known is that nothing marks it as the platform's. */
  isCertain: boolean;
  evidence: Citation;
}

const VALUE_LENGTH = 300;

/** A field's value on one line, with secrets masked. */
export function describeValue(value: unknown, key = 'value'): string {
  const inline = (part: unknown, isNested: boolean): string => {
    if (Array.isArray(part)) {
      const items = part.map((item) => inline(item, true)).join(', ');
      return isNested || part.length === 0 ? `[${items}]` : items;
    }
    if (!isObject(part)) return String(part).replace(/\s+/g, ' ').trim() || '""';
    const pairs = Object.entries(part).map(([name, child]) => `${name}: ${inline(child, true)}`);
    return isNested || pairs.length === 0 ? `{${pairs.join(', ')}}` : pairs.join(', ');
  };
  return shortened(inline(maskObject({ [key]: value })[key], false), VALUE_LENGTH);
}
