// The project's only use of a network module. It accepts connections, and makes none.
import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createServer } from 'node:https';
import { Readable, type Duplex } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { setImmediate } from 'node:timers/promises';
import { messageOf } from '#analyzer/text/words.ts';
import { NotFoundError } from '../service/local-service.ts';
import { selfSigned } from './certificate.ts';
import { Refusal, type Reply, type Request } from './exchange.ts';
import { TOKEN_PREFIX, type Access } from './kubeconfig.ts';

const LOOPBACK = '127.0.0.1';
const LARGEST_BODY = 1 << 20;
const LONGEST_TIMER = 2 ** 31 - 1;

interface Listener extends Access {
  close(): Promise<void>;
}

type Answer = (request: Request) => Promise<Reply>;

/** Listens on a free port of the loopback address, with a key and a token that end with it. */
export async function listen(answer: Answer): Promise<Listener> {
  const { key, cert } = selfSigned(LOOPBACK);
  const token = TOKEN_PREFIX + randomBytes(32).toString('base64url');
  const digestOf = (text = ''): Buffer => createHash('sha256').update(text).digest();
  const server = createServer({ key, cert }, (message, response) => {
    const hasToken = timingSafeEqual(digestOf(message.headers.authorization), digestOf(`Bearer ${token}`));
    const reply = hasToken ? replyTo(message, answer) : new Refusal('Unauthorized', 'Unauthorized').reply;
    // Once a reply has begun, only a broken connection can tell the client that it is not whole.
    send(reply, response).catch(() => response.destroy());
  });
  // These include any that has not begun to speak TLS, which closing would wait for.
  const sockets = new Set<Duplex>();
  server.on('connection', (socket: Duplex) => sockets.add(socket.once('close', () => sockets.delete(socket))));
  await once(server.listen(0, LOOPBACK), 'listening');
  const { port } = server.address() as { port: number };
  return {
    url: `https://${LOOPBACK}:${port}`,
    certificate: cert,
    token,
    async close() {
      for (const socket of sockets) socket.destroy();
      await once(server.close(), 'close');
    },
  };
}

async function replyTo(message: IncomingMessage, answer: Answer): Promise<Reply> {
  try {
    return await answer(requestOf(message));
  } catch (error) {
    if (error instanceof Refusal) return error.reply;
    const reason =
      error instanceof NotFoundError ? 'NotFound' : error instanceof URIError ? 'BadRequest' : 'InternalError';
    return new Refusal(reason, messageOf(error)).reply;
  }
}

function requestOf(message: IncomingMessage): Request {
  const { method = '', url = '', headers } = message;
  const [, path = '', query] = /^([^?]*)\??(.*)$/s.exec(url) ?? [];
  return {
    method,
    path: path.split('/').filter(Boolean).map(decodeURIComponent),
    query: new URLSearchParams(query),
    accept: headers.accept ?? '',
    userAgent: headers['user-agent'] ?? '',
    body() {
      if (Number(headers['content-length']) > LARGEST_BODY)
        throw new Refusal('BadRequest', 'The request is too large.');
      return buffer(message);
    },
  };
}

async function send(coming: Reply | Promise<Reply>, response: ServerResponse): Promise<void> {
  const { code = 200, type, chunks, warnings = [], staysOpen } = await coming;
  response.writeHead(code, {
    'Content-Type': type,
    // Or oc would keep what it discovers on the disk.
    'Cache-Control': 'no-store',
    Warning: warnings.map((text) => `299 - ${JSON.stringify(text.replace(/[^ -~]/g, '?'))}`),
  });
  if (staysOpen !== undefined) response.flushHeaders();
  await pipeline(Readable.from(takingTurns(chunks), { highWaterMark: 1 }), response, { end: staysOpen === undefined });
  if (staysOpen === undefined || staysOpen > LONGEST_TIMER) return;
  const timer = setTimeout(() => response.end(), staysOpen).unref();
  response.once('close', () => clearTimeout(timer));
}

/** A long reply to a quick reader would otherwise hold up every other request. */
async function* takingTurns(chunks: Reply['chunks']): AsyncGenerator<string> {
  for await (const chunk of chunks) {
    yield chunk;
    await setImmediate();
  }
}
