<script lang="ts">
  import type { FieldSection } from '#analyzer/objects/own-fields.ts';
  import { counted, shortened } from '#analyzer/text/words.ts';
  import CodeLine from '../ui/CodeLine.svelte';
  import Section from '../ui/Section.svelte';

  const { section }: { section: FieldSection } = $props();

  /** The YAML tab has the rest, in a list that can take any length. */
  const [AT_FIRST, AT_MOST, LONGEST_LINE] = [24, 1000, 2000];

  let limit = $state(AT_FIRST);
  const lines = $derived(section.yaml.split('\n'));
  const rest = $derived(lines.length - limit);
</script>

<Section title={section.title}>
  {#if section.yaml === ''}
    <p class="dim">Empty</p>
  {:else}
    <div class="mono fields">
      {#each lines.slice(0, limit) as line, position (position)}
        <div class="wrap" style:--indent="{Math.min(24, Math.max(0, line.search(/[^ -]/)) + 2)}ch">
          <CodeLine words={[{ text: shortened(line, LONGEST_LINE) || ' ', changed: false }]} format="yaml" />
        </div>
      {/each}
    </div>
    {#if rest > 0 && limit < AT_MOST}
      <button class="link" onclick={() => (limit = AT_MOST)}>Show {counted(rest, 'more line')}</button>
    {:else if rest > 0}
      <p class="dim">The YAML tab has {counted(rest, 'more line')}.</p>
    {/if}
  {/if}
</Section>

<style>
  .fields {
    margin-bottom: 5px;
    padding: 7px 12px;
    border: 1px solid var(--line);
    border-radius: 8px;
    background: var(--raise);
  }
  .wrap {
    padding-left: var(--indent);
    text-indent: calc(-1 * var(--indent));
  }
</style>
