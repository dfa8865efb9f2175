import { flagAt, isObject, listAt, objectAt, textAt, textsAt, type JsonObject } from '../text/json.ts';
import { unique } from '../text/words.ts';

const FLAGS = /^(?:enabled?|mask|overwrite|append|hard|wipe[A-Z]\w+|should(?:Not)?Exist|resize|system|discard)$/;

export const isSpec2 = (config: JsonObject): boolean => textAt(config, 'ignition', 'version').startsWith('2.');

/** An Ignition config as the controller and the daemon hold it once parsed: in spec 3, and without nulls. */
export function parsedIgnition(config: JsonObject): JsonObject {
  const own = objectAt(withFlags(config));
  return isSpec2(own) ? fromSpec2(own) : own;
}

function withFlags(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withFlags);
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value)
      .filter(([, child]) => child !== null && child !== undefined)
      .map(([key, child]) => [key, (FLAGS.test(key) ? flagAt(child) : null) ?? withFlags(child)]),
  );
}

function fromSpec2(config: JsonObject): JsonObject {
  const storage = objectAt(config, 'storage');
  const files = lastFirst(listAt(storage, 'files'), 'path').map(([file]) => ({
    ...withoutUnset(file),
    overwrite: flagAt(file, 'overwrite') ?? true,
    contents: { ...withoutUnset(objectAt(file, 'contents')), source: textAt(file, 'contents', 'source') },
  }));
  const units = lastFirst(listAt(config, 'systemd', 'units'), 'name').map((definitions) => {
    const { enable, ...unit } = definitions.map(withoutUnset).reduce((later, earlier) => ({ ...earlier, ...later }));
    const enabled = definitions.map((own) => flagAt(own, 'enabled')).find((flag) => flag !== null) ?? enable;
    const dropins = Map.groupBy(
      definitions.flatMap((own) => listAt(own, 'dropins')),
      (dropin) => textAt(dropin, 'name'),
    );
    return {
      ...unit,
      ...(enabled === undefined ? {} : { enabled }),
      dropins: [...dropins.values()].map(([dropin]) => withoutUnset(dropin)),
    };
  });
  const users = lastFirst(listAt(config, 'passwd', 'users'), 'name').map((definitions) => ({
    ...withoutUnset(definitions[0]),
    sshAuthorizedKeys: unique(definitions.flatMap((user) => textsAt(user, 'sshAuthorizedKeys'))),
  }));
  return {
    ...config,
    ignition: { ...objectAt(config, 'ignition'), version: '3.0.0' },
    storage: { ...storage, files, links: listAt(storage, 'links').map(withoutUnset) },
    systemd: { units },
    passwd: { ...objectAt(config, 'passwd'), users },
  };
}

/** Spec 2 lets an entry repeat. The conversion goes through a list from its end, and so also reverses it. */
function lastFirst(items: unknown[], key: string): unknown[][] {
  return [...Map.groupBy(items.toReversed(), (item) => textAt(item, key)).values()];
}

/** In spec 2 an empty text and a false flag mean "not set", where in spec 3 they override. */
function withoutUnset(item: unknown): JsonObject {
  return Object.fromEntries(Object.entries(objectAt(item)).filter(([, value]) => value !== '' && value !== false));
}
