<script lang="ts">
  import type { Health } from '#analyzer/objects/conditions.ts';

  const { health, text }: { health: Health; text: string } = $props();
</script>

<span data-health={health}>{text}</span>

<style>
  span {
    display: inline-block;
    flex: none;
    max-width: 100%;
    overflow-x: clip;
    text-overflow: ellipsis;
    padding: 0 7px;
    border-radius: 4px;
    background: var(--tone-bg);
    color: var(--tone);
    font-size: 11px;
    font-weight: 600;
    line-height: 19px;
    white-space: nowrap;
  }
</style>
