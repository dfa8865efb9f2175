<script lang="ts">
  import PanelRight from '@lucide/svelte/icons/panel-right';
  import { rootsOf } from '#analyzer/diagnosis/finding.ts';
  import { getCasework } from '../casework/casework.svelte.ts';
  import { failsItsPods } from '../nodes/failing-pods.ts';
  import { getCheckup, getSnapshot, wantsBeside } from '../state/context.ts';
  import { navigation } from '../state/navigation.svelte.ts';
  import { sectionOf, SIDEBAR, type Route } from '../state/routes.ts';
  import { arrowKeys } from '../ui/arrow-keys.ts';

  const { panes }: { panes: Route[] } = $props();

  const { report } = getSnapshot();
  const { cluster, problems } = report;
  const casework = getCasework();
  const checkup = getCheckup();
  const failing = (items: { health: string }[]): number => items.filter(({ health }) => health === 'bad').length;
  const counts: Partial<Record<Route['view'], number>> = $derived({
    overview: rootsOf(casework.findings).length,
    operators: failing(cluster.operators),
    nodes: cluster.nodes.filter(({ name, health }) => health === 'bad' || failsItsPods(name, checkup.value)).length,
    'config-diff': failing(cluster.pools),
    resources: checkup.value?.failingPods,
    files: problems.length,
  });
  const shown = $derived(panes.map(sectionOf));
  /** The list is one stop for Tab; the arrow keys move within it. */
  const tabStop = $derived(
    SIDEBAR.flat().find((section) => section === shown[navigation.activePane]) ?? SIDEBAR[0]?.[0],
  );
</script>

<nav aria-label="Views" data-area {@attach arrowKeys('.main', 'vertical')}>
  {#each SIDEBAR as group, position (position)}
    <ul>
      {#each group as section (section.title)}
        {const count = $derived(counts[section.route.view])}
        {const isCurrent = $derived(shown[navigation.activePane] === section)}
        <li class={['row', { current: isCurrent, shown: shown.includes(section) }]}>
          <button
            class="grow row main"
            tabindex={section === tabStop ? 0 : -1}
            aria-current={isCurrent ? 'page' : undefined}
            onclick={(event) =>
              wantsBeside(event) ? navigation.showBeside(section.route) : navigation.show(section.route)}
          >
            <span class="grow">{section.title}</span>
            {#if count}<span class="count" title="{count} to look at">{count}</span>{/if}
          </button>
          <button
            class="icon-button beside"
            aria-label="Open {section.title} beside"
            title="Open beside (Shift+Enter)"
            tabindex="-1"
            onclick={() => navigation.showBeside(section.route)}
          >
            <PanelRight size={14} />
          </button>
        </li>
      {/each}
    </ul>
  {/each}
</nav>

<style>
  nav {
    overflow: auto;
    padding: 2px 8px;
    border-right: 1px solid var(--line);
    background: var(--side);
  }
  ul {
    padding: 6px 0;
  }
  ul + ul {
    border-top: 1px solid var(--line);
  }
  li {
    position: relative;
    border-radius: var(--radius);
  }
  li:hover {
    background: color-mix(in srgb, var(--line) 55%, transparent);
  }
  li.shown {
    color: var(--accent);
  }
  li.current {
    background: var(--accent-bg);
    font-weight: 600;
  }
  .main {
    height: 28px;
    padding: 0 10px;
    border-radius: inherit;
  }
  .count {
    color: var(--bad);
    font-size: 11px;
    font-weight: 700;
  }
  .beside {
    position: absolute;
    right: 24px;
    opacity: 0;
  }
  li:hover .beside,
  .beside:focus-visible {
    opacity: 1;
  }
</style>
