<script lang="ts">
  import { getPane, getSnapshot } from '../state/context.ts';
  import { routeOfView, sectionOf, tabsOf, type Route } from '../state/routes.ts';
  import Tabs from './Tabs.svelte';

  /** `title` names a view that is no tab of its own. */
  const { view, title }: { view: Route['view']; title?: string } = $props();

  const pane = getPane();
  const { report } = getSnapshot();
  const section = $derived(sectionOf({ view }));
  const tabs = $derived(tabsOf(section, report).map(({ title, route }) => ({ id: route.view, title, route })));
</script>

<Tabs
  label={section?.title ?? ''}
  {tabs}
  current={routeOfView(view)?.view ?? view}
  onchoose={(chosen) => tabs.forEach(({ id, route }) => id === chosen && pane.show(route))}
/>
{#if title}<h1 class="clip">{title}</h1>{/if}

<style>
  h1 {
    font-size: 14px;
  }
</style>
