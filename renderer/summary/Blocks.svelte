<script lang="ts">
  import { diffTone, linesOf, spansOf, type Block, type Text } from '#analyzer/summary/document.ts';
  import Blocks from './Blocks.svelte';
  import Marked from './Marked.svelte';
  import type { Marker } from './marks.ts';
  import Picture from './Picture.svelte';

  const { blocks, marker }: { blocks: Block[]; marker: Marker } = $props();

  const LINE_HEALTH = { added: 'ok', removed: 'bad', fold: 'unknown' };
  const TAGS = { plain: 'span', strong: 'strong', emphasis: 'em', code: 'code', link: 'u' };
</script>

{#snippet inline(owner: { lead?: string; text: Text })}
  {#each spansOf(owner) as span, position (position)}
    {#if span.style === 'break'}<br />{:else}<svelte:element
        this={TAGS[span.style]}
        title={span.style === 'link' ? span.url : undefined}
      >
        <Marked text={span.text} {marker} />
      </svelte:element>{/if}
  {/each}
{/snippet}

{#each blocks as block, position (position)}
  {#if block.type === 'heading'}
    <svelte:element this={`h${block.level}`} class="heading level-{block.level}">
      <Marked text={block.text} {marker} />
    </svelte:element>
  {:else if block.type === 'paragraph'}
    <p>{@render inline(block)}</p>
  {:else if block.type === 'facts'}
    <dl class="facts">
      {#each block.rows as [label, value], number (number)}
        <dt><Marked text={label} {marker} /></dt>
        <dd><Marked text={value} {marker} /></dd>
      {/each}
    </dl>
  {:else if block.type === 'code'}
    {#if block.caption}<p class="caption mono dim"><Marked text={block.caption} {marker} /></p>{/if}
    <div class="code mono">
      {#each linesOf(block.text) as line, number (number)}
        {const tone = $derived(block.language === 'diff' ? diffTone(line) : undefined)}
        <div class={['wrap', { toned: tone }]} data-health={tone && LINE_HEALTH[tone]}>
          <Marked text={line || ' '} {marker} />
        </div>
      {/each}
    </div>
  {:else if block.type === 'picture'}
    <Picture boxes={block.boxes} />
  {:else if block.type === 'callout'}
    <blockquote><Blocks blocks={block.blocks} {marker} /></blockquote>
  {:else}
    <svelte:element this={block.ordered ? 'ol' : 'ul'} class="list">
      {#each block.items as { lead, tone, text, children }, number (number)}
        <li>
          {#if lead}<strong class={{ toned: tone }} data-health={tone}><Marked text={lead} {marker} /></strong>{/if}
          {@render inline({ text })}
          {#if children}<Blocks blocks={children} {marker} />{/if}
        </li>
      {/each}
    </svelte:element>
  {/if}
{/each}

<style>
  .heading {
    margin: 20px 0 8px;
    padding-bottom: 4px;
    border-bottom: 1px solid var(--line);
    font-size: 15px;
    line-height: 1.35;
  }
  .level-1 {
    margin-top: 0;
    border: 0;
    font-size: 21px;
  }
  .level-3 {
    margin: 14px 0 0;
    border: 0;
    font-size: 13px;
  }
  p,
  .code,
  blockquote {
    margin: 6px 0;
  }
  .caption {
    margin: 8px 0 -3px;
    font-size: 11px;
  }
  .code {
    padding: 6px 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raise);
  }
  .code div {
    padding: 0 10px;
  }
  .code div:is([data-health='ok'], [data-health='bad']) {
    background: var(--tone-bg);
  }
  blockquote {
    padding: 1px 12px;
    border-left: 3px solid var(--warn);
    background: var(--warn-bg);
  }
  .list {
    padding-left: 20px;
    list-style: revert;
  }
  li {
    margin: 3px 0;
  }
</style>
