import { createBirpc } from 'birpc';
import type {} from 'electron';
import { Core } from '../service/core.ts';
import { defaultHomePath } from '../service/home-path.ts';
import { createApi, type Api, type ServiceEvents } from '../service/service.ts';

let api: Api | undefined;
let window: ServiceEvents | undefined;

/** Opened on the first call, so that a library which cannot be opened fails that call and the window can say why. */
function handlerOf(name: string): Api[keyof Api] | undefined {
  try {
    api ??= createApi(new Core(defaultHomePath()), { importProgress: (progress) => window?.importProgress(progress) });
    return Object.hasOwn(api, name) ? api[name as keyof Api] : undefined;
  } catch (error) {
    return (): never => {
      throw error;
    };
  }
}

process.parentPort.on('message', ({ ports: [port] }) => {
  if (!port) return;
  const rpc = createBirpc<ServiceEvents>(
    {},
    {
      post: (message) => port.postMessage(message),
      on: (receive) => port.on('message', ({ data }) => receive(data)),
      resolver: handlerOf,
      eventNames: ['importProgress'],
    },
  );
  window = { importProgress: (progress) => void rpc.importProgress(progress) };
  port.start();
});
