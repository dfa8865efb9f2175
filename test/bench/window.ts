import { dropOn } from '../support/drop.ts';
import { startApp } from './driver.ts';
import { grownGather, RARE_WORD } from './gathers.ts';
import { emptyFolder } from './inputs.ts';
import { largeCluster } from './large-cluster.ts';
import { median, printLimit, printRow, RUNS, seconds } from './measure.ts';

const ROWS = 'main [role=gridcell]';
const EMPTY = 'main .notice';
/** With what shows that each has been drawn. */
const VIEWS = {
  Timeline: 'main canvas',
  Upgrade: 'main h1',
  Operators: ROWS,
  Nodes: ROWS,
  Resources: ROWS,
  Cluster: `${ROWS}, ${EMPTY}`,
  Logs: `${ROWS}, ${EMPTY}`,
  Search: 'main form',
  Files: ROWS,
  'Case notes': 'main textarea',
  Summary: 'main article',
  Overview: 'main h1',
};

type App = Awaited<ReturnType<typeof startApp>>;

async function repeated(measure: (run: number) => Promise<number>) {
  const times = [];
  for (let run = 0; run < RUNS; run++) times.push(await measure(run));
  return median(times);
}

const slowestOf = (times: Map<string, number>) => [...times].sort((a, b) => b[1] - a[1])[0];

async function tour({ time, section }: App) {
  const times = new Map<string, number>();
  for (const [title, until] of Object.entries(VIEWS)) {
    times.set(title, await time(section(title), until));
    if (process.env.CASEBOOK_BENCH_DETAIL) console.error(title, seconds(times.get(title)));
  }
  return times;
}

/** Imports an archive in the window, and then measures what every snapshot has. */
async function benchViews(name: string, archive: string, more = async (app: App) => void app) {
  const home = emptyFolder('window');
  const running = await startApp(home);
  const { app, page, time, section, longestStall } = running;
  await dropOn(page, [archive]);
  await section('Overview').waitFor();
  printLimit(`${name}: longest stall during the import`, await longestStall(), 100);

  const firstLooks = await tour(running);
  printLimit(`${name}: first Timeline, straight after the import`, firstLooks.get('Timeline'), 700);
  const [coldest, firstTime] = slowestOf(firstLooks);
  printRow(`${name}: slowest first look, straight after the import (${coldest})`, seconds(firstTime));
  const tours = [];
  for (let run = 0; run < RUNS; run++) tours.push(await tour(running));
  const usual = new Map(Object.keys(VIEWS).map((title) => [title, median(tours.map((times) => times.get(title)))]));
  const [slowest, switchTime] = slowestOf(usual);
  printLimit(`${name}: switch view, the median view`, median([...usual.values()]), 100);
  printLimit(`${name}: switch view, the slowest (${slowest})`, switchTime, 100);
  await time(section('Machine configs'));
  // A settled cluster has no change to show, so this compares the masters' config with the workers'.
  const from = page.getByRole('combobox', { name: 'From config' });
  await from.selectOption({
    label: await from
      .getByRole('option', { name: /^master / })
      .first()
      .innerText(),
  });
  const swap = page.getByRole('button', { name: 'Swap sides' });
  printLimit(`${name}: open a diff`, await repeated(() => time(swap, '[aria-label$=" diff"] .number')), 200);
  await more(running);
  printLimit(`${name}: longest stall in all views`, await longestStall(), 100);
  await page.getByRole('button', { name: 'Cases', exact: true }).click();
  await app.close();
  printLimit(`${name}: open the stored case after a restart`, await repeated(() => timeOpening(home)), 500);
}

async function timeOpening(home: string) {
  const { app, page, time } = await startApp(home);
  const opening = await time(page.getByRole('main').getByRole('button').first(), 'nav');
  await page.getByRole('button', { name: 'Cases', exact: true }).click();
  await app.close();
  return opening;
}

async function benchLogs({ page, time, section }: App) {
  await time(section('Logs'));
  await page.getByRole('searchbox').first().fill('kubelet_service');
  await page.getByRole('gridcell', { name: 'kubelet', exact: true }).first().click();
  const jumpTime = await repeated((run) => {
    const line = 100_000 * (run + 1) + 7;
    return time(
      page.getByRole('textbox', { name: 'Go to line or time' }),
      `[aria-rowindex="${line}"][aria-selected=true]`,
      String(line),
    );
  });
  printLimit('1 GB: jump in the journal', jumpTime, 100);

  const search = async (word: string) => {
    await time(section('Overview'));
    await time(section('Search'), 'main form');
    const box = page.locator('main form input').first();
    // At a person's pace, because the search starts its threads meanwhile.
    await box.clear();
    await box.pressSequentially(word, { delay: 80 });
    return time(box, 'main mark', word, word);
  };
  printRow('1 GB: first hit of a word on the last line, in the first search', seconds(await search(RARE_WORD)));
  printLimit(
    '1 GB: first hit of a rare word',
    await repeated((run) => search(RARE_WORD.slice(1 + (run % 3), 13 - (run % 2)))),
    300,
  );
}

export const benchWindow = async () => benchViews('1 GB', await grownGather(1000), benchLogs);
export const benchClusterWindow = async () => benchViews('500 nodes', await largeCluster(500));
