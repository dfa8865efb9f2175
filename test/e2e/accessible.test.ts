import { globSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { writeFolder } from '../support/files.ts';
import { openLibrary } from '../support/library.ts';
import { accessibilityFaults, installAxe, layoutFaults } from '../support/page-faults.ts';
import { SAMPLE, SAMPLE_CAUSE } from '../support/sample.ts';
import { troubledGather } from '../support/troubled-cluster.ts';
import { expectText, launch } from '../support/window.ts';

/** With nowhere to break a line, and no start in common that could be left out. */
const lengthen = (text: string) =>
  text.replace(/\b(master|worker)-(\d)\b/g, (_, role, n) => `${role}${n}`.padEnd(100, 'w'));
const withLongNames = (files: [string, string | Uint8Array][]) =>
  writeFolder(
    Object.fromEntries(files.map((file) => file.map((part) => (typeof part === 'string' ? lengthen(part) : part)))),
  );

/** A snapshot for the health pages, and then the sample with a paste beside it, so that every view has something to show. */
async function libraryWithLongNames() {
  const { home, core, api, importOne } = openLibrary();
  await importOne(withLongNames(Object.entries(troubledGather())));
  const paths = globSync('**', { cwd: SAMPLE }).filter((path) => statSync(join(SAMPLE, path)).isFile());
  const { id } = await importOne(withLongNames(paths.map((path) => [path, readFileSync(join(SAMPLE, path), 'utf8')])));
  const text = lengthen('$ oc get nodes\nNAME STATUS ROLES AGE VERSION\nworker-0 Ready worker 6d v1.29.9\n');
  await api.importInputs({ jobId: 'paste', inputs: [{ name: 'Pasted text', text }], snapshotId: id });
  await core.close();
  return home;
}

/** Nothing is loading, and the page has stayed as it is for two frames. */
function settle(page: Page) {
  const isStill = async () => {
    const before = document.body.innerHTML;
    for (let frames = 0; frames < 2; frames++) await new Promise(requestAnimationFrame);
    return document.body.innerHTML === before && !document.querySelector('.loading, [aria-busy=true]');
  };
  return expect.poll(() => page.evaluate(isStill), { timeout: 45_000, interval: 10 }).toBe(true);
}

/** Each test has a window and a library of its own. */
async function openForInspection() {
  const window = await launch({ home: await libraryWithLongNames(), args: ['--case=test'] });
  const { page, screenshot } = window;
  await expectText(page.getByRole('heading', { level: 1 })).toBe(SAMPLE_CAUSE);
  await installAxe(page);
  const faults: string[] = [];

  async function inBothThemes() {
    await page.emulateMedia({ colorScheme: 'dark' });
    const dark = await accessibilityFaults(page, ['color-contrast', 'link-in-text-block']);
    await page.emulateMedia({ colorScheme: 'light' });
    return [
      ...dark.map((fault) => `dark: ${fault}`),
      ...(await accessibilityFaults(page)),
      ...(await layoutFaults(page)),
    ];
  }

  async function inspect(name: string, find = inBothThemes) {
    let found: string[] = [];
    // A view that fills in while it is measured is measured again.
    for (let tries = 0; tries === 0 || (tries < 3 && found.length > 0); tries++) {
      await settle(page);
      found = await find();
    }
    faults.push(...found.map((fault) => `${name}: ${fault}`));
    if (find === inBothThemes || found.length > 0) await screenshot(`accessible-${name.replace(/\W+/g, '-')}`);
  }

  const main = page.getByRole('main');
  async function inspectTabs(name: string) {
    const tabs = main.getByRole('tablist').first().getByRole('tab');
    for (let at = 1; at < (await tabs.count()); at++) {
      const title = await tabs.nth(at).innerText();
      await tabs.nth(at).click();
      await inspect(`${name}, ${title}`);
    }
  }

  const sections = await page
    .getByRole('navigation', { name: 'Views' })
    .locator('.main > :first-child')
    .allInnerTexts();
  expect(sections).toHaveLength(13);
  await page.setViewportSize({ width: 1024, height: 700 });
  return { ...window, main, sections, faults, inspect, inspectTabs };
}

describe('axe finds no fault in either theme, and nothing overflows at 1024 × 700', { timeout: 300_000 }, () => {
  test('in the entries of the sidebar and their tabs', async () => {
    const { goTo, sections, faults, inspect, inspectTabs } = await openForInspection();
    for (const section of sections) {
      await goTo(section);
      await inspect(section);
      if (section !== 'Cluster') await inspectTabs(section);
    }
    expect(faults).toEqual([]);
  });

  test('with a row open', async () => {
    const { page, main, goTo, faults, inspect } = await openForInspection();
    for (const section of ['Operators', 'Nodes', 'Resources', 'Logs', 'Files']) {
      await goTo(section);
      await main.getByRole('grid').or(main.getByRole('listbox')).first().focus();
      for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
      await inspect(`${section}, opened`);
      for (const name of ['Logs', 'Files'].includes(section) ? [] : ['Neighbours', 'YAML']) {
        await main.getByRole('tab', { name }).click();
        await inspect(`${section}, ${name}`);
      }
    }
    await goTo('Resources');
    await main.getByRole('combobox', { name: 'Kind' }).selectOption('Node');
    await inspect('Resources of a kind');
    expect(faults).toEqual([]);
  });

  test('in the views that other views lead to', async () => {
    const { page, main, goTo, chooseInMenu, faults, inspect } = await openForInspection();
    await main.getByRole('button', { name: 'Show as a list' }).click();
    await inspect('The chain as a list');
    await main
      .getByRole('button', { name: /^Details: / })
      .first()
      .click();
    await inspect('A finding');
    await goTo('Machine configs');
    for (const name of ['Add a third config', 'Preview a change']) {
      await main.getByRole('button', { name }).click();
      await inspect(name);
      await main.getByRole('tab', { name: 'Diff' }).click();
    }
    await main.getByRole('tab', { name: 'MachineConfigs' }).click();
    await main.getByRole('button', { name: 'Browse their files' }).click();
    await inspect('Files of a config');
    await page.getByRole('button', { name: 'Compare…' }).click();
    await inspect('Compare');
    await chooseInMenu('signatures');
    await inspect('Signatures');
    await goTo('Search');
    await main.getByRole('searchbox').first().fill('worker');
    await page.keyboard.press('Enter');
    await inspect('Search, with hits');
    for (const [name, button] of [
      ['Settings', 'Settings'],
      ['Palette', 'Go to or search'],
    ]) {
      await page.getByRole('banner').getByRole('button', { name: button }).click();
      await inspect(name);
      await page.keyboard.press('Escape');
      await page.getByRole('dialog').waitFor({ state: 'hidden' });
    }
    await page.getByRole('button', { name: 'Cases', exact: true }).click();
    await inspect('Cases');
    expect(faults).toEqual([]);
  });

  test('in the pages of Cluster', async () => {
    const { page, main, goTo, faults, inspect, inspectTabs } = await openForInspection();
    await goTo('Cluster');
    await page.getByRole('combobox', { name: 'Snapshot', exact: true }).selectOption({ index: 0 });
    await main.getByRole('grid').waitFor();
    await inspect('Cluster, filled');
    await inspectTabs('Cluster');
    expect(faults).toEqual([]);
  });
});

test('every view holds in half a window, and at 4K', { timeout: 300_000 }, async () => {
  const { page, goTo, sections, faults, inspect } = await openForInspection();
  await page.getByRole('button', { name: 'Side by side' }).click();
  for (const section of sections) {
    await page.getByRole('combobox', { name: 'Right view' }).selectOption(section);
    await inspect(`${section} in half a window`, () => layoutFaults(page));
  }
  await page.getByRole('button', { name: 'Close right pane' }).click();

  await page.setViewportSize({ width: 3840, height: 2160 });
  for (const section of sections) {
    await goTo(section);
    await inspect(`${section} at 4K`, () => layoutFaults(page));
  }
  expect(faults).toEqual([]);
});
