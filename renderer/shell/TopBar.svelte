<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Settings from '@lucide/svelte/icons/settings';
  import type { Snippet } from 'svelte';
  import { navigation } from '../state/navigation.svelte.ts';
  import { runCommand } from './commands.svelte.ts';

  const { children }: { children: Snippet } = $props();
</script>

<header class="row" data-area>
  <span class="history">
    <button
      class="icon-button"
      aria-label="Back"
      title="Back (Alt+←)"
      disabled={!navigation.canGoBack}
      onclick={() => navigation.step(-1)}
    >
      <ChevronLeft size={16} />
    </button>
    <button
      class="icon-button"
      aria-label="Forward"
      title="Forward (Alt+→)"
      disabled={!navigation.canGoForward}
      onclick={() => navigation.step(1)}
    >
      <ChevronRight size={16} />
    </button>
  </span>
  {@render children()}
  <button class="icon-button" aria-label="Settings" title="Settings" onclick={() => runCommand({ name: 'settings' })}>
    <Settings size={15} />
  </button>
</header>

<style>
  header {
    flex: none;
    height: 44px;
    padding: 0 8px;
    border-bottom: 1px solid var(--line);
    background: var(--side);
  }
  header :global(.crumb:hover) {
    color: var(--accent);
  }
  .history {
    display: flex;
  }
</style>
