<script lang="ts">
  import { counted } from '#analyzer/text/words.ts';

  interface Props {
    noun: string;
    count: number;
    value: string;
    verb?: string;
  }

  let { noun, count, value = $bindable(), verb = 'Filter' }: Props = $props();
</script>

<input class="grow" type="search" aria-label="{verb} {noun}s" placeholder="{verb} {counted(count, noun)}" bind:value />

<style>
  input {
    max-width: 320px;
    min-width: 120px;
  }
</style>
