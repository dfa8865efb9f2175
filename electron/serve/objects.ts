import { isAnyKind, KINDS } from '#analyzer/manifests/refs.ts';
import { apiVersionOf, type ApiResource } from '#analyzer/objects/api-resources.ts';
import { PROJECT } from '#analyzer/objects/names.ts';
import { parseFieldSelector, parseSelector } from '#analyzer/objects/selectors.ts';
import { refAt } from '#analyzer/objects/tables/table.ts';
import type { JsonObject } from '#analyzer/text/json.ts';
import { SECOND } from '#analyzer/text/time.ts';
import type { Selection } from '../service/local/selection.ts';
import { countIn, isSet, json, parsedIn, Refusal, type Reply, type Request, type Served } from './exchange.ts';
import { columnsOf, rowsOf, tableHead } from './table.ts';

/** What a path names. */
export interface Address {
  resource: ApiResource;
  version: string;
  namespace?: string;
  name?: string;
}

/** A snapshot never changes, so every list has the same one. */
const RESOURCE_VERSION = '1';
const ROWS_AT_ONCE = 500;
const CHUNK_SIZE_OF_OC = 500;
const LISTINGS_KEPT = 16;
const WARNINGS_SENT = 10;

/** Answers get, list and watch. */
export class ObjectReader {
  private readonly served: Served;
  /** Those whose next page is awaited, so that a long list is selected only once. */
  private readonly listings = new Map<string, Selection>();

  constructor(served: Served) {
    this.served = served;
  }

  async get(address: Address, request: Request): Promise<Reply> {
    const selection = await this.select(address, request);
    const [missing] = selection.missing;
    if (missing) return this.answerForMissing(address, missing);
    const items = await this.itemsOf(selection, selection.rows, request);
    const head = tableHead(request.accept);
    return json(
      head ? { ...head, metadata: {}, columnDefinitions: columnsOf(selection.table), rows: items } : items[0],
    );
  }

  async list(address: Address, request: Request): Promise<Reply> {
    const { path, query, accept } = request;
    const start = countIn(query, 'continue') ?? 0;
    const limit = pageSize(request, start);
    const key = JSON.stringify([path, query.get('labelSelector'), query.get('fieldSelector')]);
    const selection = (start > 0 && this.listings.get(key)) || (await this.select(address, request));
    const left = selection.rows.length - start - limit;
    this.listings.delete(key);
    if (left > 0) this.listings.set(key, selection);
    for (const old of [...this.listings.keys()].slice(0, -LISTINGS_KEPT)) this.listings.delete(old);

    const paging = left > 0 && { continue: String(start + limit), remainingItemCount: left };
    const metadata = { resourceVersion: RESOURCE_VERSION, ...paging };
    const table = tableHead(accept);
    const head = table
      ? { ...table, metadata, columnDefinitions: columnsOf(selection.table), rows: [] }
      : { ...typeOf(address), kind: `${address.resource.kind}List`, metadata, items: [] };
    const batches = this.batchesOf(selection, selection.rows.slice(start, start + limit), request);
    return {
      type: 'application/json',
      chunks: filledIn(head, batches),
      warnings: start > 0 ? [] : await this.warningsOf(address, selection),
    };
  }

  async watch(address: Address, request: Request): Promise<Reply> {
    const { query } = request;
    const hasListed = !['', '0'].includes(query.get('resourceVersion') ?? '');
    const sendsState = query.has('sendInitialEvents') ? isSet(query, 'sendInitialEvents') : !hasListed;
    const selection = sendsState ? await this.select(address, request) : null;
    return {
      type: 'application/json',
      chunks: selection ? this.eventsOf(address, selection, request) : [],
      staysOpen: (countIn(query, 'timeoutSeconds') || Infinity) * SECOND,
    };
  }

  private select({ resource, namespace, name }: Address, { query }: Request): Promise<Selection> {
    const target = { kind: resource, namespaced: resource.namespaced, namespace, names: name ? [name] : [] };
    const selector = parsedIn(query, 'labelSelector', parseSelector);
    const fieldSelector = parsedIn(query, 'fieldSelector', parseFieldSelector);
    return this.served.api.select(this.served.id, target, { selector, fieldSelector });
  }

  /** Objects, or the rows of a table. Rows need no object to be parsed, unless the client sorts them. */
  private async itemsOf({ table }: Selection, rows: number[], { accept, query }: Request): Promise<object[]> {
    const read = (): Promise<JsonObject[]> =>
      this.served.api.readObjects(
        this.served.id,
        rows.map((row) => refAt(table, row)),
      );
    if (!tableHead(accept)) return read();
    return rowsOf(table, rows, query.get('includeObject') === 'Object' ? await read() : null);
  }

  private async *batchesOf(selection: Selection, rows: number[], request: Request): AsyncGenerator<object[]> {
    for (let first = 0; first < rows.length; first += ROWS_AT_ONCE)
      yield this.itemsOf(selection, rows.slice(first, first + ROWS_AT_ONCE), request);
  }

  private async *eventsOf(address: Address, selection: Selection, request: Request): AsyncGenerator<string> {
    const event = (type: string, object: object): string => `${JSON.stringify({ type, object })}\n`;
    const head = tableHead(request.accept);
    const table = head && { ...head, metadata: {}, columnDefinitions: columnsOf(selection.table) };
    for await (const items of this.batchesOf(selection, selection.rows, request))
      yield items.map((item) => event('ADDED', table ? { ...table, rows: [item] } : item)).join('');
    const metadata = { resourceVersion: RESOURCE_VERSION, annotations: { 'k8s.io/initial-events-end': 'true' } };
    if (isSet(request.query, 'sendInitialEvents')) yield event('BOOKMARK', { ...typeOf(address), metadata });
  }

  /** An empty list must not pass for proof that the cluster had none. */
  private async warningsOf({ resource, namespace }: Address, { table, warnings }: Selection): Promise<string[]> {
    const { api, id } = this.served;
    if (table.names.codes.length > 0 || warnings.length > 0) return warnings.slice(0, WARNINGS_SENT);
    const gap = await api.describeGap(id, resource, namespace);
    return gap ? [gap] : [];
  }

  /** Some collectors keep a namespace's objects but not the namespace, which oc asks for before it goes there. */
  private async answerForMissing(address: Address, message: string): Promise<Reply> {
    const { resource, name = '' } = address;
    const isImplied =
      isAnyKind(resource, KINDS.namespace, PROJECT) &&
      (await this.served.api.listNamespaces(this.served.id)).includes(name);
    if (isImplied) return json({ ...typeOf(address), metadata: { name } });
    throw new Refusal('NotFound', message, { name, group: resource.group, kind: resource.plural });
  }
}

/** oc asks for at most five pages a second, so with its default size it gets all the rest as the second. The API allows that. */
function pageSize({ query, userAgent }: Request, start: number): number {
  const limit = countIn(query, 'limit') || Infinity;
  return start > 0 && limit === CHUNK_SIZE_OF_OC && /^(?:oc|kubectl)\b/.test(userAgent) ? Infinity : limit;
}

function typeOf({ resource: { group, kind }, version }: Address): { apiVersion: string; kind: string } {
  return { apiVersion: apiVersionOf(group, version), kind };
}

/** The JSON of a list that ends with an empty array, with the items in that array. */
async function* filledIn(list: object, batches: AsyncIterable<object[]>): AsyncGenerator<string> {
  let lead = JSON.stringify(list).slice(0, -']}'.length);
  let end = `${lead}]}\n`;
  for await (const items of batches) {
    yield lead + JSON.stringify(items).slice(1, -1);
    [lead, end] = [',', ']}\n'];
  }
  yield end;
}
