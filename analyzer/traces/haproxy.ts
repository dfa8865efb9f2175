import { Graph } from '../graph/graph.ts';
import type { ObjectRef } from '../manifests/refs.ts';
import { citeLine, type Citation } from '../objects/citation.ts';
import { countNewlines, encodeText } from '../text/decode.ts';

/** What one router's HAProxy config has for a Route. */
export interface RouterConfig {
  controller: string;
  pod: string;
  /** The Route's backend, or the file's start if it has none. */
  place: Citation;
  /** The Service of each server that takes traffic. Null without a backend. */
  servers: string[] | null;
}

const CONFIG_PATH = /(?:^|\/)ingress_controllers\/([^/]+)\/([^/]+)\/haproxy\.config$/;
/** A server is named `pod:POD:SERVICE:PORT:…`, or `ept:SERVICE:PORT:…` for an address that is no pod's. */
const SERVER = /^\s+server (?:pod:[^:]+|ept):([^:]+):.* weight (?!0\b)\d+/gm;
/** The reader gives no more of a file than about this. */
const LARGEST_READ = 16_000_000;

/** A config that is empty or cut short says nothing of what it lacks, and is left out. */
export function routerConfigsOf({ namespace, name }: ObjectRef, { reader }: Graph): RouterConfig[] {
  return reader.files().flatMap(({ source, size }): RouterConfig[] => {
    const [, controller, pod] = CONFIG_PATH.exec(source) ?? [];
    const text = controller && pod ? (reader.readText(source) ?? '') : '';
    if (!controller || !pod || !text.includes('backend openshift_default')) return [];
    const backend = [...text.matchAll(/^backend be_\w+:([^:\s]+):(\S+)/gm)].find(
      (found) => found[1] === namespace && found[2] === name,
    );
    if (!backend) return size > LARGEST_READ ? [] : [{ controller, pod, place: citeLine(source), servers: null }];
    const end = text.indexOf('\nbackend ', backend.index);
    const servers = [...text.slice(backend.index, end === -1 ? undefined : end).matchAll(SERVER)];
    const line = countNewlines(encodeText(text.slice(0, backend.index))) + 1;
    return [{ controller, pod, place: citeLine(source, line), servers: servers.map(([, service = '']) => service) }];
  });
}
