import { app, MessageChannelMain, utilityProcess, type MessagePortMain, type UtilityProcess } from 'electron';
import { join } from 'node:path';
import { handle } from './ipc.ts';

const LAST_BACKUP_AWAITED_MS = 5000;

/** Gives the window a port to the service. When the service dies the port closes, and asking again restarts it. */
export function serveConnections(homePath: string): void {
  let service: UtilityProcess | undefined;

  const running = (): UtilityProcess =>
    (service ??= utilityProcess
      .fork(join(import.meta.dirname, 'service.js'), [], {
        serviceName: 'Casebook service',
        env: { ...process.env, CASEBOOK_HOME: homePath },
      })
      .once('exit', () => (service = undefined)));

  handle('connect', [], async ({ webContents }) => {
    // The window can learn of a death before this process does, so the first try may meet the old service.
    const port = (await portTo(running())) ?? (await portTo(running()));
    if (!port) throw new Error('The service cannot be started. Restart Casebook, or else install it again.');
    if (!webContents.isDestroyed()) webContents.postMessage('service-port', null, [port]);
  });

  // The service backs up the last changes before it goes.
  app.once('will-quit', (event) => {
    if (!service) return;
    event.preventDefault();
    const quit = (): void => app.quit();
    service.once('exit', quit).postMessage('quit');
    setTimeout(quit, LAST_BACKUP_AWAITED_MS);
  });

  // It loads while the window does.
  running();
}

/** Null if the service ends before it has taken its side. */
function portTo(service: UtilityProcess): Promise<MessagePortMain | null> {
  const { port1, port2 } = new MessageChannelMain();
  return new Promise((resolve) => {
    const fail = (): void => resolve(null);
    service.once('exit', fail).once('message', () => {
      service.off('exit', fail);
      resolve(port2);
    });
    service.postMessage(null, [port1]);
  });
}
