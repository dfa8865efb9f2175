import { createBirpc } from 'birpc';
import type {} from 'electron';
import { parametersOf } from 'virtual:api-checks';
import * as z from 'zod/mini';
import { defaultHomePath } from '../service/disk/home-path.ts';
import { WindowService, type WindowApi, type WindowEvents } from '../service/window-service.ts';

/** The only kind of birpc message that the window has reason to send: a call. */
const request = z.object({ t: z.literal('q'), i: z.string(), m: z.string(), a: z.array(z.unknown()) });

let window: WindowEvents | undefined;
const service = new WindowService(defaultHomePath(), {
  importProgress: (progress) => window?.importProgress(progress),
  libraryDamaged: () => window?.libraryDamaged(),
});

function answer(name: string, args: unknown[]): unknown {
  const parameters = parametersOf.get(name)?.();
  if (!parameters) throw new Error(`The window sent an unknown request: ${name}.`);
  parameters.forEach((schema, at) => {
    const issue = schema.safeParse(args[at]).error?.issues[0];
    if (!issue) return;
    const field = issue.path.length > 0 ? `, field ${issue.path.join('.')}` : '';
    throw new Error(`The window sent a malformed request: ${name}, argument ${at + 1}${field}.`);
  });
  return service.call(name as keyof WindowApi, args.slice(0, parameters.length));
}

process.parentPort.on('message', ({ data, ports: [port] }) => {
  if (data === 'quit') void service.close().finally(() => process.exit());
  if (!port) return;
  const rpc = createBirpc<WindowEvents>(
    {},
    {
      post: (message) => port.postMessage(message),
      on: (receive) => port.on('message', ({ data }) => request.safeParse(data).success && receive(data)),
      resolver:
        (name) =>
        (...args: unknown[]) =>
          answer(name, args),
      eventNames: ['importProgress', 'libraryDamaged'],
    },
  );
  window = {
    importProgress: (progress) => void rpc.importProgress(progress),
    libraryDamaged: () => void rpc.libraryDamaged(),
  };
  port.start();
  process.parentPort.postMessage('connected');
});
