<script lang="ts">
  import type { Remedy } from '#analyzer/diagnosis/finding.ts';
  import { RISK_LABELS, VERDICT_LABELS } from '#analyzer/diagnosis/wording.ts';
  import Badge from '../ui/Badge.svelte';
  import Command from '../ui/Command.svelte';
  import { RISK_HEALTH, VERDICT_HEALTH } from './tones.ts';

  const { remedies }: { remedies: Remedy[] } = $props();
</script>

<ul class="card">
  {#each remedies as { risk, text, preconditions, command, scope, recheck }, position (position)}
    <li>
      <span><Badge health={RISK_HEALTH[risk]} text={RISK_LABELS[risk]} /></span>
      <div>
        <p class="wrap">{text}</p>
        {#each preconditions as { text, verdict } (text)}
          <p class="dim">
            Only if {text}:
            <strong class="toned" data-health={VERDICT_HEALTH[verdict]}>{VERDICT_LABELS[verdict]}</strong>
          </p>
        {/each}
        {#if scope}<p class="dim scope">{scope} To check:</p>{/if}
        {#if recheck}<Command command={recheck} />{/if}
        {#if scope && command}<p class="dim scope">Then:</p>{/if}
        {#if command}<Command {command} />{/if}
      </div>
    </li>
  {/each}
</ul>

<style>
  li {
    display: grid;
    grid-template-columns: 76px minmax(0, 1fr);
    align-items: baseline;
    gap: 4px;
  }
  strong {
    font-weight: 600;
  }
  .scope {
    margin-top: 6px;
    font-size: 12px;
  }
</style>
