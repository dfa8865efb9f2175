<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, action, children }: { title: string; action?: Snippet; children: Snippet } = $props();
</script>

<section aria-label={title}>
  <header class="row">
    <h2 class="label grow">{title}</h2>
    {@render action?.()}
  </header>
  {@render children()}
</section>

<style>
  section {
    margin-top: 20px;
  }
  header {
    margin-bottom: 7px;
  }
</style>
