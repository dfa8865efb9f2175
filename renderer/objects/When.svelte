<script lang="ts">
  import type { MomentSubject } from '#analyzer/logs/moment.ts';
  import MomentLink from '../logs/moment/MomentLink.svelte';
  import { getSnapshot } from '../state/context.ts';
  import { getHasAges } from './ages.ts';

  /** `exact` shows the date and time before the age. */
  const { time, exact = false, about }: { time: number; exact?: boolean; about?: MomentSubject } = $props();

  const snapshot = getSnapshot();
  const { collected } = snapshot.report.cluster;
  const hasAges = getHasAges();
  const age = $derived(hasAges() && collected && time <= collected.at ? `${snapshot.age(time)} ago` : '');
</script>

<!-- The times behind a pasted table's ages are no real dates, and lead to no moment. -->
{#if hasAges() && collected?.basis === 'relative'}
  <span class="dim">{age}</span>
{:else if exact || !age}
  <MomentLink {time} {about} />
  {#if age}<span class="dim">· {age}</span>{/if}
{:else}
  <MomentLink {time} {about}>{age}</MomentLink>
{/if}
