import { createBirpc, type BirpcReturn } from 'birpc';
import type { Desktop } from '../../electron/service/desktop.ts';
import type { Api, ServiceEvents } from '../../electron/service/service.ts';

declare global {
  interface Window {
    desktop: Desktop;
  }
}

type RemoteApi = { [Name in keyof Api]: (...args: Parameters<Api[Name]>) => Promise<Awaited<ReturnType<Api[Name]>>> };
type Connection = BirpcReturn<Record<string, (...args: unknown[]) => unknown>, ServiceEvents, false>;

/** Whoever cares about an event puts its handler here. */
export const serviceEvents: ServiceEvents = { importProgress: () => {} };

let connection: Promise<Connection> | undefined;

function connect(): Promise<Connection> {
  return new Promise((resolve) => {
    window.addEventListener('message', function receive({ source, data, ports: [port] }) {
      if (source !== window || data !== 'service-port' || !port) return;
      window.removeEventListener('message', receive);
      const rpc: Connection = createBirpc(serviceEvents, {
        post: (message) => port.postMessage(message),
        on: (handle) => (port.onmessage = (event): void => handle(event.data)),
        // An import takes as long as it takes. A dead service shows as a closed port instead.
        timeout: -1,
        proxify: false,
      });
      port.addEventListener('close', () => {
        connection = undefined;
        rpc.$close(new Error('The service stopped unexpectedly. Nothing that was stored is lost; try again.'));
      });
      resolve(rpc);
    });
    window.desktop.connect();
  });
}

/** The service's API. Reactive arguments are copied, since a proxy cannot be sent. */
export const api = new Proxy({} as RemoteApi, {
  get:
    (_, name: string) =>
    async (...args: unknown[]): Promise<unknown> => {
      const copied = $state.snapshot(args);
      return (await (connection ??= connect())).$call(name, ...copied);
    },
});
