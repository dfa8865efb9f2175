<script lang="ts">
  import { describeOtherClusters } from '#analyzer/diagnosis/report.ts';
  import { counted } from '#analyzer/text/words.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import type { Route } from '../state/routes.ts';

  const { report } = getSnapshot();
  const pane = getPane();
  const { completion, problems, importedWith } = report;
  const [problem] = problems;
  const contents: Route = { view: 'contents' };

  /** What to know before trusting the answer below. */
  const cautions = [
    completion?.state === 'incomplete' && {
      lead: 'This snapshot is incomplete.',
      text: completion.reason,
      link: 'Details',
      route: contents,
    },
    problem && {
      lead: `${counted(problems.length, 'problem')} in the import.`,
      text: `${problem.source}: ${problem.message}`,
      link: 'Show all',
      route: contents,
    },
    importedWith.length > 0 &&
      report.pastes.length === 0 && {
        lead: `The import showed ${importedWith.length + 1} clusters or times.`,
        text: `Each is a snapshot of its own; this is number ${report.number}.`,
        link: 'Details',
        route: contents,
      },
    report.otherClusters.some(({ number }) => !importedWith.includes(number)) && {
      lead: 'This case mixes clusters.',
      text: describeOtherClusters(report),
      link: 'Details',
      route: contents,
    },
  ].filter((caution) => !!caution);
</script>

{#each cautions as { lead, text, link, route } (lead)}
  <p class="row" data-health="warn">
    <span class="grow clip" title={text}><strong class="toned">{lead}</strong> {text}</span>
    <button class="link" onclick={() => pane.show(route)}>{link}</button>
  </p>
{/each}

<style>
  p {
    max-width: 1100px;
    margin-bottom: 6px;
    padding: 7px 12px;
    border-radius: 8px;
    background: var(--tone-bg);
  }
  p:not(:has(+ p)) {
    margin-bottom: 16px;
  }
</style>
