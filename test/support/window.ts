import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { _electron, type Locator } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { CHECKOUT } from './cli.ts';
import { dropOn } from './drop.ts';
import { tempFolder } from './files.ts';

/** Starts the real app for one test. Anything that it logs as an error fails the test. */
export async function launch({ home = tempFolder(), args = [], env = {} } = {}) {
  const app = await _electron.launch({
    executablePath: process.env.CASEBOOK_ELECTRON,
    args: [CHECKOUT, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), ...args],
    env: { ...process.env, CASEBOOK_HOME: home, ...env },
  });
  const page = await app.firstWindow();
  page.setDefaultTimeout(PATIENCE.timeout);
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  onTestFinished(async () => {
    await app.close().catch(() => {});
    expect(errors).toEqual([]);
  });
  await page.getByText('Cases', { exact: true }).waitFor();

  return {
    app,
    page,
    home,
    errors,
    async goTo(section: string, tab?: string) {
      await page
        .getByRole('navigation')
        .getByRole('button', { name: new RegExp(`^${section}`) })
        .click();
      if (tab) await page.getByRole('tablist', { name: section }).getByRole('tab', { name: tab }).click();
    },

    chooseInMenu: (id: string) =>
      app.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), id),

    drop: (files: string[], x?: number) => dropOn(page, files, x),

    /** Native dialogs cannot be driven, so they are given their answers beforehand. */
    answerDialogs: (answers: { open?: string[]; save?: string }) =>
      app.evaluate(({ dialog }, { open, save }) => {
        dialog.showOpenDialog = async () => ({ canceled: !open, filePaths: open ?? [] });
        dialog.showSaveDialog = async () => ({ canceled: !save, filePath: save ?? '' });
      }, answers),

    /** With CASEBOOK_SCREENSHOTS=1, saves the window in both themes under screenshots/. */
    async screenshot(name: string) {
      if (!process.env.CASEBOOK_SCREENSHOTS) return;
      mkdirSync(join(CHECKOUT, 'screenshots'), { recursive: true });
      for (const colorScheme of ['dark', 'light'] as const) {
        await page.emulateMedia({ colorScheme });
        await page.screenshot({ path: join(CHECKOUT, 'screenshots', `${name}-${colorScheme}.png`) });
      }
    },
  };
}

/** Only a failing test waits this long. A busy machine can take many seconds to import a real gather. */
export const PATIENCE = { timeout: 45_000 };

export const expectText = (locator: Locator) => expect.poll(() => locator.innerText(), PATIENCE);
export const expectTexts = (locator: Locator) => expect.poll(() => locator.allInnerTexts(), PATIENCE);
