import { once } from 'node:events';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { CHECKOUT } from '../support/cli.ts';
import { tarOf, tempFolder, writeFile } from '../support/files.ts';
import { SAMPLE, SAMPLE_CAUSE } from '../support/sample.ts';
import { expectText, launch } from '../support/window.ts';

const blockedLog = (home: string) => join(home, 'window/blocked-requests.log');

/** The requests, look-ups and connections in Chromium's network log, which has an event on each line. */
function attemptsIn(netLog: string) {
  const [head, ...lines] = readFileSync(netLog, 'utf8').split('\n');
  const types = JSON.parse(head.replace(/,$/, '}')).constants.logEventTypes;
  const attempts = ['REQUEST_ALIVE', 'HOST_RESOLVER_MANAGER_REQUEST', 'TCP_CONNECT', 'UDP_CONNECT'].map(
    (name) => types[name],
  );
  expect(attempts).not.toContain(undefined);
  return lines.filter((line) => attempts.includes(Number(/"type":(\d+)\}\]?,?$/.exec(line)?.[1])));
}

test('the main job tries no request', async () => {
  const netLog = join(tempFolder(), 'net.json');
  const { app, page, home, drop, goTo } = await launch({ args: [`--log-net-log=${netLog}`] });
  await drop([writeFile('gather.tar.gz', gzipSync(tarOf(SAMPLE)))]);
  await expectText(page.getByRole('heading', { level: 1 })).toBe(SAMPLE_CAUSE);
  await page.getByRole('button', { name: 'Diff current → desired' }).click();
  await page.getByRole('button', { name: /kubelet\.conf/ }).click();
  await expectText(page.getByRole('main')).toContain('maxPods');
  await goTo('Operators');
  // Typing is what makes Chromium fetch a dictionary.
  await page.getByRole('main').getByRole('searchbox').pressSequentially('mispeled wrods ');
  await goTo('Summary');
  await expectText(page.getByRole('main')).toContain(SAMPLE_CAUSE);
  await app.close();

  // Three witnesses: the page's policy (whose refusals are logged errors), the session's filter, and Chromium itself.
  expect(existsSync(blockedLog(home))).toBe(false);
  expect(attemptsIn(netLog)).toEqual([]);
});

test('of all bundled code, only the server imports a network module, and only to listen', () => {
  const bundles = globSync(join(CHECKOUT, 'out/node/*.js'));
  const network = /^.*(?:from|import\(|require\()\s*["'](?:node:)?(?:dgram|dns|http|http2|https|net|tls)["'].*/gm;
  const found = bundles.flatMap(
    (path) =>
      readFileSync(path, 'utf8')
        .match(network)
        ?.map((line) => [basename(path), line]) ?? [],
  );
  expect(bundles.length).toBeGreaterThan(3);
  expect(found).toEqual([[expect.stringMatching(/^serve-/), 'import { createServer } from "node:https";']]);
});

test('the window is refused requests, navigation, permissions, other links and malformed messages', async () => {
  let connections = 0;
  const server = createServer((socket) => (connections++, socket.destroy())).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const netLog = join(tempFolder(), 'net.json');
  const { app, page, home, errors } = await launch({ args: [`--log-net-log=${netLog}`] });
  // From here on, the only port to arrive is the one that this test asks for.
  await page.getByRole('heading', { name: 'Drop what the customer sent' }).waitFor();

  const ownFile = pathToFileURL(writeFile('secret.txt', 'secret')).href;
  const attempts = await page.evaluate(
    async ([url, file]) => {
      const outcome = (attempt: Promise<unknown>) => attempt.then(() => 'allowed').catch(() => 'refused');
      const script = Object.assign(document.createElement('script'), { text: 'window.hasRun = true' });
      document.body.append(script);
      return {
        fetch: await outcome(fetch(url, { mode: 'no-cors' })),
        file: await outcome(fetch(file)),
        image: await outcome(Object.assign(new Image(), { src: url }).decode()),
        popup: window.open(url),
        script: 'hasRun' in window,
        notifications: await Notification.requestPermission(),
        node: 'require' in window || 'process' in window,
      };
    },
    [`http://${host}/`, ownFile],
  );
  expect(attempts).toEqual({
    fetch: 'refused',
    file: 'refused',
    image: 'refused',
    popup: null,
    script: false,
    notifications: 'denied',
    node: false,
  });

  // The session's filter stands behind the page's policy.
  const fetched = app.evaluate(({ net }, url) => net.fetch(url), `http://${host}/customer-text`);
  await expect(fetched).rejects.toThrow('ERR_BLOCKED_BY_CLIENT');
  expect(readFileSync(blockedLog(home), 'utf8').trim().split(' ')[1]).toBe(`http://${host}`);

  // And behind the filter, no address resolves.
  await app.evaluate(({ session }) => session.defaultSession.webRequest.onBeforeRequest(null));
  await expect(app.evaluate(({ net }, url) => net.fetch(url), `http://${host}/`)).rejects.toThrow('NAME_NOT_RESOLVED');

  const opened = await app.evaluateHandle(({ shell }) => {
    const urls: string[] = [];
    shell.openExternal = async (url) => void urls.push(url);
    return urls;
  });
  for (const link of [`http://${host}/`, ownFile, `https://user@${host}/`, 'nonsense', `https://${host}/clicked`]) {
    // Playwright evaluates as if after a click.
    await page.evaluate((link) => window.desktop.openLink(link), link);
  }
  expect(await opened.jsonValue()).toEqual([`https://${host}/clicked`]);

  await expect(page.evaluate(() => window.desktop.copyText(5))).rejects.toThrow('malformed request: copyText');
  await expect(page.evaluate(() => window.desktop.changePreferences({ theme: 'pink' }))).rejects.toThrow('malformed');

  const answers = await page.evaluate(async () => {
    const arriving = new Promise<MessagePort>((resolve) =>
      addEventListener('message', ({ ports }) => resolve(ports[0])),
    );
    await window.desktop.connect();
    const port = await arriving;
    const call = (m: string, ...a: unknown[]) =>
      new Promise((resolve) => {
        port.onmessage = ({ data }) => resolve(data.e?.message ?? data.r);
        port.postMessage({ t: 'q', i: m, m, a });
      });
    for (const junk of [null, 'text', { t: 'q', i: '1', m: 'listCases', a: 5 }]) port.postMessage(junk);
    return [
      await call('constructor'),
      await call('deleteCase', '1 OR 1'),
      await call('importInputs', { jobId: 'job', inputs: [7] }),
      await call('listCases'),
    ];
  });
  expect(answers).toEqual([
    'The window sent an unknown request: constructor.',
    'The window sent a malformed request: deleteCase, argument 1.',
    'The window sent a malformed request: importInputs, argument 1, field inputs.0.',
    [],
  ]);

  const wasNavigationStopped = await app.evaluate(({ BrowserWindow }, url) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    void webContents.executeJavaScript(`location.href = ${JSON.stringify(url)}`);
    return new Promise((resolve) =>
      webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
    );
  }, `http://${host}/`);
  expect(wasNavigationStopped).toBe(true);
  expect(connections).toBe(0);
  await app.close();
  expect(attemptsIn(netLog).join()).toContain(host);
  expect(errors.splice(0).join()).toContain('Content Security Policy');
});
