<script lang="ts">
  import { rootsOf } from '#analyzer/diagnosis/finding.ts';
  import { getPane, getSnapshot } from '../state/context.ts';

  const snapshot = getSnapshot();
  const pane = getPane();
  const [first, ...others] = rootsOf(snapshot.report.findings).filter(({ since }) => since === null);
</script>

<!-- A cause that cannot be drawn must not seem to be absent. -->
{#if first}
  <p class="row">
    <span class="dim">Start unknown:</span>
    <button class="link clip" onclick={(event) => pane.follow({ view: 'findings', open: first.id }, event)}>
      {snapshot.withShortNames(first.title)}
    </button>
    {#if others.length > 0}<span class="dim">and {others.length} more</span>{/if}
  </p>
{/if}

<style>
  p {
    flex: none;
    padding: 3px 14px;
    border-bottom: 1px solid var(--line);
    font-size: 12px;
    white-space: nowrap;
  }
</style>
