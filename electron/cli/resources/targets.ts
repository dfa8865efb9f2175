import { InvalidArgumentError, type Command } from 'commander';
import { isKind } from '../../../analyzer/manifests/refs.ts';
import { KINDS_IN_ALL, resolveKind, type NamedKind } from '../../../analyzer/objects/names.ts';
import { parseSelector, type Requirement } from '../../../analyzer/objects/selectors.ts';
import { messageOf } from '../../../analyzer/text/words.ts';
import type { Core } from '../../service/core.ts';
import { heldKind, heldKinds } from '../../service/resources/holdings.ts';
import { wasCollected, type Target } from '../../service/resources/selection.ts';
import type { SnapshotOptions } from '../session.ts';
import { tell } from '../terminal.ts';
import { UsageError } from '../usage-error.ts';

export interface ScopeOptions extends SnapshotOptions {
  namespace?: string;
  allNamespaces?: boolean;
  selector?: Requirement[];
}

export function addScopeOptions(command: Command): Command {
  return command
    .option('-n, --namespace <name>', 'the namespace (default: "default")')
    .option('-A, --all-namespaces', 'every namespace')
    .option('-l, --selector <selector>', 'a label selector', checked(parseSelector));
}

/** Makes a parser's complaint a usage error. */
export function checked<T>(parse: (text: string) => T): (text: string) => T {
  return (text) => {
    try {
      return parse(text);
    } catch (error) {
      throw new InvalidArgumentError(`${messageOf(error)}.`);
    }
  };
}

/** Reads `KIND[,KIND] [NAME...]` or `KIND/NAME...`. */
export async function findTargets(core: Core, id: string, words: string[], options: ScopeOptions): Promise<Target[]> {
  const data = await core.snapshot(id);
  const asked = splitWords(words);
  const targets: Target[] = [];
  for (const [word, names] of asked) {
    const kinds =
      word === 'all' ? KINDS_IN_ALL.filter((kind) => heldKind(data, kind)) : [await findKind(core, id, word)];
    for (const kind of kinds) {
      const held = heldKind(data, kind);
      if (!held && !wasCollected(data, kind)) {
        const message = `This snapshot has no resource type "${word}".`;
        if (asked.length === 1) throw new Error(message);
        tell(`warning: ${message}`);
      }
      const namespaced = held?.namespaced ?? false;
      const namespace = namespaced && !options.allNamespaces ? (options.namespace ?? 'default') : undefined;
      const last = targets.at(-1);
      if (last && isKind(last.kind, kind)) last.names.push(...names);
      else targets.push({ kind, namespaced, namespace, names: [...names] });
    }
  }
  return targets;
}

export async function findKind(core: Core, id: string, word: string): Promise<NamedKind> {
  const data = await core.snapshot(id);
  const held = heldKinds(data);
  const plain = resolveKind(word, held);
  // Definitions are large, so they are read only for a name that nothing else explains.
  const kind = plain && heldKind(data, plain) ? plain : resolveKind(word, held, await core.derive(id, 'definedKinds'));
  if (!kind) throw new Error(`This snapshot has no resource type "${word}".`);
  return kind;
}

export function tellNoneFound(targets: Target[]): void {
  const namespace = targets.find((target) => target.namespace)?.namespace;
  tell(`No resources found${namespace ? ` in ${namespace} namespace` : ''}.`);
}

function splitWords([first = '', ...rest]: string[]): [kind: string, names: string[]][] {
  if (!first.includes('/')) {
    if (rest.some((word) => word.includes('/')))
      throw new UsageError('Give either KIND NAME... or KIND/NAME..., not a mix of both.');
    return first.split(',').map((kind) => [kind, rest]);
  }
  const [firstKind = ''] = first.split('/');
  return [first, ...rest].map((word) => {
    const [kind = '', ...names] = word.includes('/') ? word.split('/') : [firstKind, word];
    return [kind, names];
  });
}
