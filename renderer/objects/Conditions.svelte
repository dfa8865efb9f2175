<script lang="ts">
  import type { MomentSubject } from '#analyzer/logs/moment.ts';
  import { conditionHealth, HEALTH_ORDER, type Condition } from '#analyzer/objects/conditions.ts';
  import Badge from '../ui/Badge.svelte';
  import LongText from './LongText.svelte';
  import When from './When.svelte';

  const { conditions, about }: { conditions: Condition[]; about?: MomentSubject } = $props();

  const sorted = $derived(
    conditions.toSorted((a, b) => HEALTH_ORDER[conditionHealth(a)] - HEALTH_ORDER[conditionHealth(b)]),
  );
</script>

<ul class="card">
  {#each sorted as condition (condition.index)}
    {const { type, status, reason, message, since } = $derived(condition)}
    {const health = $derived(conditionHealth(condition))}
    <li>
      <p class="row">
        <strong class="clip" title={type}>{type}</strong>
        <Badge health={health === 'ok' ? 'unknown' : health} text={status} />
        <span class="dim clip grow" title={reason}>{reason}</span>
        {#if since !== null}<span class="age"><When time={since} {about} /></span>{/if}
      </p>
      {#if message}<p class={['message', { dim: health === 'ok' }]}><LongText text={message} /></p>{/if}
    </li>
  {/each}
</ul>

<style>
  strong {
    font-weight: 600;
  }
  .age {
    flex: none;
  }
  .message {
    margin-top: 2px;
    font-size: 12px;
  }
</style>
