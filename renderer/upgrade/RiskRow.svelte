<script lang="ts">
  import { APPLIES_LABELS, type Risk } from '#analyzer/upgrade/risks.ts';
  import Badge from '../ui/Badge.svelte';

  const { risk }: { risk: Risk & { fixedIn?: string | null } } = $props();

  const HEALTH = { yes: 'bad', no: 'ok', undecided: 'warn' } as const;
</script>

<li>
  <p class="row">
    <strong class="clip">{risk.name}</strong>
    <Badge health={HEALTH[risk.applies]} text={APPLIES_LABELS[risk.applies]} />
    <span class="dim grow">{risk.fixedIn ? `Fixed in ${risk.fixedIn}` : ''}</span>
    {#if risk.url.startsWith('https://')}
      <button class="link" title="Opens {risk.url} in your browser" onclick={() => window.desktop.openLink(risk.url)}>
        Reference
      </button>
    {/if}
  </p>
  <p class="dim wrap">{risk.message}</p>
  {#if risk.applies === 'undecided' && risk.query}
    <details>
      <summary class="link">It applies if this query gives 1 on the cluster</summary>
      <pre class="wrap">{risk.query}</pre>
    </details>
  {/if}
</li>

<style>
  summary {
    cursor: pointer;
  }
</style>
