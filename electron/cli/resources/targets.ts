import { InvalidArgumentError, type Command } from 'commander';
import { isKind } from '#analyzer/manifests/refs.ts';
import { parseSelector, type Requirement } from '#analyzer/objects/selectors.ts';
import { messageOf } from '#analyzer/text/words.ts';
import type { Selection, Target } from '../../service/local/selection.ts';
import type { Session, SnapshotOptions } from '../session.ts';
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
export async function findTargets(
  { api }: Session<'selection'>,
  id: string,
  words: string[],
  options: Pick<ScopeOptions, 'namespace' | 'allNamespaces'>,
): Promise<Target[]> {
  const asked = splitWords(words);
  const targets: Target[] = [];
  for (const [word, names] of asked) {
    const kinds = await api.findKinds(id, word);
    if (kinds.length === 0 && word !== 'all') throw new Error(noSuchKind(word));
    for (const kind of kinds) {
      if (!kind.isCollected) {
        if (asked.length === 1) throw new Error(noSuchKind(word));
        tell(`warning: ${noSuchKind(word)}`);
      }
      const { namespaced } = kind;
      const namespace = namespaced && !options.allNamespaces ? options.namespace || 'default' : undefined;
      const last = targets.at(-1);
      if (last && isKind(last.kind, kind)) last.names.push(...names);
      else targets.push({ kind, namespaced, namespace, names: [...names] });
    }
  }
  return targets;
}

export function noSuchKind(word: string): string {
  return `This snapshot has no resource type "${word}".`;
}

/** Like oc, a command prints what it has found before it fails for the rest. */
export function failForMissing(selections: Selection[]): void {
  const missing = selections.flatMap((selection) => selection.missing);
  if (missing.length > 0) throw new Error(missing.join('\nerror: '));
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
