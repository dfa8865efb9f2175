import { EMPTY_LOG } from '#analyzer/logs/catalogue.ts';
import { compileText, type LogFilter } from '#analyzer/logs/query.ts';
import { parseTimeLimit } from '#analyzer/search/time-limit.ts';
import { parseTime, SECOND } from '#analyzer/text/time.ts';
import { unique } from '#analyzer/text/words.ts';
import { countIn, isSet, parsedIn, Refusal, type Reply, type Served } from './exchange.ts';

const TEXT = 'text/plain; charset=utf-8';

/** What `oc logs` asks for. A followed log ends like any other, as does that of a container which has stopped. */
export async function podLog(
  { api, id }: Served,
  namespace: string,
  pod: string,
  query: URLSearchParams,
): Promise<Reply> {
  const container = query.get('container') || undefined;
  const { logs, end } = await api.chooseLogs(id, { namespace, pod, container, isExact: true });
  const run = isSet(query, 'previous') ? 'previous' : 'current';
  const isHeld = logs.some(({ parts }) => parts.some((part) => part.run === run && part.lines > 0));
  if (!isHeld && run === 'previous')
    throw new Refusal(
      'BadRequest',
      `This snapshot has no log of a previous run of container "${logs[0]?.name}" in pod "${pod}".`,
    );

  const seconds = countIn(query, 'sinceSeconds');
  if (seconds !== undefined && end === null) throw new Refusal('BadRequest', 'This log has no times.');
  const from = seconds === undefined ? parsedIn(query, 'sinceTime', exactTime) : (end ?? 0) - seconds * SECOND;
  const format = {
    tail: query.get('tailLines') === '-1' ? undefined : countIn(query, 'tailLines'),
    limitBytes: countIn(query, 'limitBytes'),
    timestamps: isSet(query, 'timestamps'),
  };
  const { chunks } = await api.readLogText(id, logs, { runs: [run], filter: { from } }, format);
  return { type: TEXT, chunks, warnings: isHeld ? [] : [EMPTY_LOG] };
}

/** What `oc adm node-logs` asks for. Without a unit, it gets all that were collected, merged by time. */
export async function nodeJournal({ api, id }: Served, node: string, query: URLSearchParams): Promise<Reply> {
  if (!['', '0'].includes(query.get('boot') ?? ''))
    throw new Refusal(
      'BadRequest',
      'A collected journal does not tell one boot from another. Use --since and --until.',
    );
  if (!['', 'short', 'short-precise'].includes(query.get('output') ?? ''))
    throw new Refusal('BadRequest', 'A journal is given in the form in which it was collected. Leave out --output.');

  const units = unique([...query.getAll('unit'), ...query.getAll('query')]);
  const choices = units.length > 0 ? units.map((unit) => ({ node, unit })) : [{ node, allUnits: true }];
  const chosen = await Promise.all(choices.map((choice) => api.chooseLogs(id, choice)));
  const logs = chosen.flatMap((own) => own.logs);
  const timeIn = (name: string): number | undefined =>
    // journalctl writes "an hour ago" as -1h.
    parsedIn(query, name, (text) => parseTimeLimit(text.replace(/^-/, ''), 'from', chosen[0]?.end ?? null));
  const until = timeIn('until');
  const filter: LogFilter = {
    host: chosen.find(({ host }) => host)?.host,
    from: timeIn('since') ?? timeIn('sinceTime'),
    until: until === undefined ? undefined : until + 1,
    include: parsedIn(query, query.has('grep') ? 'grep' : 'pattern', validPattern),
    regex: true,
    matchesCase: query.get('case-sensitive') !== 'false',
  };
  const tail = countIn(query, 'tail') ?? countIn(query, 'tailLines');
  return { type: TEXT, chunks: (await api.readLogText(id, logs, { filter }, { tail })).chunks };
}

function exactTime(text: string): number {
  const time = parseTime(text);
  if (time === null) throw new Error(`"${text}" is not a time`);
  return time;
}

function validPattern(text: string): string {
  compileText(text, true);
  return text;
}
