<script lang="ts">
  import type { WordPart } from '#analyzer/diff/line-diff.ts';
  import type { Format } from '#analyzer/machine-config/terms/formats.ts';
  import { withVisibleControls } from '#analyzer/text/words.ts';
  import { decorate, type Piece } from './syntax.ts';

  interface Props {
    words: WordPart[];
    /** How changed words are marked. */
    mark?: 'ins' | 'del';
    format?: Format;
    query?: string;
  }

  const { words, mark = 'ins', format = 'text', query = '' }: Props = $props();

  const visible = (text: string): string => withVisibleControls(text.replaceAll('\r', '␍'));
</script>

{#snippet coloured(pieces: Piece[])}
  {#each pieces as { text, colour, found }, position (position)}
    <svelte:element this={found ? 'mark' : 'span'} data-colour={colour}>{visible(text)}</svelte:element>
  {/each}
{/snippet}

{#each decorate(words, format, query) as { changed, pieces }, position (position)}
  {#if changed}
    <svelte:element this={mark} class={mark}>{@render coloured(pieces)}</svelte:element>
  {:else}
    {@render coloured(pieces)}
  {/if}
{/each}

<style>
  .ins,
  .del {
    border-radius: 2px;
    background: var(--added);
    text-decoration: none;
  }
  .del {
    background: var(--removed);
  }
  [data-colour='comment'] {
    color: var(--dim);
  }
  [data-colour='key'] {
    color: light-dark(#1f4fa8, #9dbbff);
  }
  [data-colour='string'] {
    color: light-dark(#0b6470, #7fd4d9);
  }
  [data-colour='literal'] {
    color: light-dark(#7a38ad, #d5b0ff);
  }
</style>
