<script lang="ts">
  import type { Action } from '#analyzer/machine-config/cost.ts';
  import Badge from '../../ui/Badge.svelte';
  import { ACTION_HEALTH } from '../tones.ts';

  const { action }: { action: Action } = $props();

  const WORDS: Partial<Record<Action, string>> = { none: 'no disruption', unknown: 'cost unknown' };
</script>

<Badge health={ACTION_HEALTH[action]} text={WORDS[action] ?? action} />
