<script lang="ts">
  import { describeRef, type ObjectRef } from '#analyzer/manifests/refs.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import { routeTo } from '../state/routes.ts';

  const { ref, text }: { ref: ObjectRef; text?: string } = $props();

  const snapshot = getSnapshot();
  const pane = getPane();
  const label = $derived(text ?? snapshot.shortName(ref));

  function follow(event: MouseEvent | KeyboardEvent): void {
    event.stopPropagation();
    pane.follow(routeTo(ref), event);
  }
</script>

<!-- Not a button, which could neither wrap within a sentence nor be clipped with it. -->
{#if snapshot.lacks(ref)}<span class="absent" title="{describeRef(ref)} is not in this snapshot">
    {label}
  </span>{:else}<span
    class="link"
    role="link"
    tabindex="0"
    title={describeRef(ref)}
    onclick={follow}
    onkeydown={(event) => event.key === 'Enter' && follow(event)}
  >
    {label}
  </span>{/if}

<style>
  .link {
    cursor: pointer;
  }
  .absent {
    text-decoration: underline dotted var(--dim);
    text-underline-offset: 3px;
  }
</style>
