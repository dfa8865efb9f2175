import { ipcMain, MessageChannelMain, utilityProcess, type UtilityProcess } from 'electron';
import { join } from 'node:path';

/** Gives the window a port to the service. When the service dies the port closes, and asking again restarts it. */
export function serveConnections(): void {
  let service: UtilityProcess | undefined;

  ipcMain.on('connect', ({ sender }) => {
    service ??= utilityProcess
      .fork(join(import.meta.dirname, 'service.js'), [], { serviceName: 'Casebook service' })
      .once('exit', () => (service = undefined));
    const { port1, port2 } = new MessageChannelMain();
    service.postMessage(null, [port1]);
    sender.postMessage('service-port', null, [port2]);
  });
}
