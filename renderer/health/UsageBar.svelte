<script lang="ts">
  import { percentOf } from '#analyzer/profile/capacity-text.ts';

  interface Props {
    amount: number;
    /** What a full bar stands for. */
    whole: number | null;
    text: string;
    /** Whether `whole` is a limit, so that the share is worth telling. */
    isShare?: boolean;
  }

  const { amount, whole, text, isShare = false }: Props = $props();

  const NEARLY_FULL = 90;
  const percent = $derived(percentOf(amount, whole));
</script>

<span class="row" data-health={isShare && (percent ?? 0) >= NEARLY_FULL ? 'warn' : 'busy'}>
  {#if percent !== null}
    <span class="bar" aria-hidden="true"><span style:width="{Math.min(100, percent)}%"></span></span>
    {#if isShare}<span class="share">{percent}%</span>{/if}
  {/if}
  <span class={['clip', { dim: isShare && percent !== null }]}>{text}</span>
</span>

<style>
  .bar {
    flex: none;
    width: 30%;
    height: 8px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--line);
  }
  .bar span {
    display: block;
    height: 100%;
    background: var(--tone);
  }
  .share {
    flex: none;
    width: 34px;
    text-align: right;
  }
</style>
