<script lang="ts">
  import TopBar from '../shell/TopBar.svelte';
  import { navigation } from '../state/navigation.svelte.ts';
  import type { SignaturesRoute } from './route.ts';
  import SignaturesView from './SignaturesView.svelte';

  const { route }: { route: SignaturesRoute } = $props();
</script>

<div class="column">
  <TopBar>
    <button class="dim crumb" onclick={() => navigation.visit(null)}>Cases</button>
    <span class="dim" aria-hidden="true">/</span>
    <strong class="grow">Signatures</strong>
  </TopBar>
  <main class="grow"><SignaturesView {route} onshow={(next) => navigation.visit(next)} /></main>
</div>
