import { messageOf } from '#analyzer/text/words.ts';
import type { ApiOf } from '../service/local-service.ts';

export const SERVED_PARTS = ['selection', 'logText', 'snapshots', 'upkeep'] as const;

/** The snapshot that is served. */
export interface Served {
  api: ApiOf<(typeof SERVED_PARTS)[number]>;
  id: string;
}

export interface Request {
  method: string;
  /** The path's steps, decoded. */
  path: string[];
  query: URLSearchParams;
  accept: string;
  userAgent: string;
  body(): Promise<Buffer>;
}

export interface Reply {
  code?: number;
  type: 'application/json' | 'text/plain; charset=utf-8';
  /** Each is made when the client is ready for it. */
  chunks: Iterable<string> | AsyncIterable<string>;
  /** oc prints these on standard error. */
  warnings?: string[];
  /** Then the reply does not end until so many milliseconds have passed, or the client leaves. */
  staysOpen?: number;
}

const CODES = {
  BadRequest: 400,
  Unauthorized: 401,
  NotFound: 404,
  MethodNotAllowed: 405,
  InternalError: 500,
};

/** What the client is told as a Kubernetes Status. */
export class Refusal extends Error {
  private readonly reason: keyof typeof CODES;
  private readonly details: object;

  constructor(reason: keyof typeof CODES, message: string, details: object = {}) {
    super(message);
    this.reason = reason;
    this.details = details;
  }

  get reply(): Reply {
    const { reason, message, details } = this;
    const code = CODES[reason];
    const status = {
      kind: 'Status',
      apiVersion: 'v1',
      metadata: {},
      status: 'Failure',
      message,
      reason,
      details,
      code,
    };
    return { ...json(status), code };
  }
}

export function json(value: unknown, warnings?: string[]): Reply {
  return { type: 'application/json', chunks: [`${JSON.stringify(value)}\n`], warnings };
}

export function isSet(query: URLSearchParams, name: string): boolean {
  return /^(?:true|1)$/i.test(query.get(name) ?? '');
}

export function countIn(query: URLSearchParams, name: string): number | undefined {
  return parsedIn(query, name, (text) => {
    if (!/^\d{1,15}$/.test(text)) throw new Error(`"${text}" is not a whole number`);
    return Number(text);
  });
}

/** Undefined if the parameter is absent or empty. */
export function parsedIn<T>(query: URLSearchParams, name: string, parse: (text: string) => T): T | undefined {
  const text = query.get(name);
  try {
    return text ? parse(text) : undefined;
  } catch (error) {
    throw new Refusal('BadRequest', `${name}: ${messageOf(error)}`);
  }
}
