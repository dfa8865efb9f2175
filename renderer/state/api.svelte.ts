import { createBirpc, type BirpcReturn } from 'birpc';
import type { Desktop } from '#electron/service/desktop.ts';
import type { WindowApi as Api, WindowEvents } from '#electron/service/window-service.ts';

declare global {
  interface Window {
    desktop: Desktop;
  }
}

type RemoteApi = { [Name in keyof Api]: (...args: Parameters<Api[Name]>) => Promise<Awaited<ReturnType<Api[Name]>>> };
type Connection = BirpcReturn<Record<string, (...args: unknown[]) => unknown>, WindowEvents, false>;

/** Whoever cares about an event puts its handler here. */
export const serviceEvents: WindowEvents = { importProgress: () => {}, libraryDamaged: () => {} };

/** The service died before it answered. The next call starts it again. */
export class ServiceStoppedError extends Error {}

/** `stops` counts how often the service has died under this window. */
export const service = $state({ stops: 0 });

let connection: Promise<Connection> | undefined;

function connect(): Promise<Connection> {
  return new Promise((resolve, reject) => {
    function receive({ source, data, ports: [port] }: MessageEvent): void {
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
        service.stops++;
        rpc.$close(
          new ServiceStoppedError('The service stopped unexpectedly. Nothing that was stored is lost; try again.'),
        );
      });
      resolve(rpc);
    }

    window.addEventListener('message', receive);
    window.desktop.connect().catch((error: unknown) => {
      window.removeEventListener('message', receive);
      connection = undefined;
      reject(error);
    });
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
