<script lang="ts">
  import type { Block } from '../../analyzer/summary/document.ts';
  import Blocks from './Blocks.svelte';

  const { blocks }: { blocks: Block[] } = $props();

  const LINE_HEALTH: Record<string, string> = { '+': 'ok', '-': 'bad', '@': 'unknown' };
</script>

{#each blocks as block, position (position)}
  {#if block.type === 'heading'}
    <svelte:element this={`h${block.level}`} class="heading level-{block.level}">{block.text}</svelte:element>
  {:else if block.type === 'paragraph'}
    <p>
      {#if block.lead}<strong>{block.lead}</strong>{/if}
      {block.text}
    </p>
  {:else if block.type === 'facts'}
    <dl class="facts">
      {#each block.rows as [label, value] (label)}
        <dt>{label}</dt>
        <dd>{value}</dd>
      {/each}
    </dl>
  {:else if block.type === 'code'}
    <div class="code mono">
      {#each block.text.split('\n') as line, number (number)}
        {const health = $derived(block.language === 'diff' ? LINE_HEALTH[line.charAt(0)] : undefined)}
        <div class={['wrap', { toned: health }]} data-health={health}>{line}</div>
      {/each}
    </div>
  {:else}
    <ul>
      {#each block.items as { lead, text, children }, number (number)}
        <li>
          {#if lead}<strong>{lead}</strong>{/if}
          {text}
          {#if children}<Blocks blocks={children} />{/if}
        </li>
      {/each}
    </ul>
  {/if}
{/each}

<style>
  .heading {
    margin: 22px 0 8px;
    font-size: 16px;
    line-height: 1.35;
  }
  .level-1 {
    margin-top: 0;
    font-size: 21px;
  }
  .level-3 {
    margin-top: 16px;
    font-size: 13px;
  }
  p,
  .code {
    margin: 6px 0;
  }
  .code {
    padding: 7px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raise);
  }
  ul {
    padding-left: 20px;
    list-style: disc;
  }
  li {
    margin: 3px 0;
  }
</style>
