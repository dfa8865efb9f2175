<script lang="ts">
  import type { AddOnPart } from '#analyzer/health/add-on-parts.ts';
  import Badge from '../ui/Badge.svelte';
  import ObjectLink from '../ui/ObjectLink.svelte';
  import FileLink from './FileLink.svelte';
  import When from './When.svelte';

  const { part }: { part: AddOnPart } = $props();
</script>

<section class="card" aria-label="{part.kind} {part.title}">
  <div class="row">
    <p class="grow title">
      <span class="dim">{part.kind}</span>
      {#if part.ref}<ObjectLink ref={part.ref} />{:else}<FileLink source={part.source} text={part.title} />{/if}
    </p>
    <Badge health={part.health} text={part.state} />
  </div>
  {#each part.messages as message (message)}<p class="wrap mono">{message}</p>{/each}
  <dl class="facts">
    {#each part.facts as [label, value] (label)}
      <dt>{label}</dt>
      <dd>{value}</dd>
    {/each}
    {#if part.since !== null}
      <dt>Last change</dt>
      <dd><When time={part.since} /></dd>
    {/if}
  </dl>
</section>

<style>
  section {
    margin-bottom: 12px;
  }
  .row {
    background: var(--raise);
  }
  .title {
    overflow-wrap: anywhere;
  }
</style>
