<script lang="ts">
  import { untrack } from 'svelte';
  import { mergeText } from '../../analyzer/casework/merge-text.ts';
  import { messageOf } from '../../analyzer/text/words.ts';
  import Dialog from '../ui/Dialog.svelte';
  import type { PinRequest } from './pinning.svelte.ts';
  import TextArea from './TextArea.svelte';

  const { request, onclose }: { request: PinRequest; onclose: () => void } = $props();

  const { casework, target, pin, onpinned } = untrack(() => request);
  const saved = pin && casework.value?.texts.commentOn(pin);
  const original = saved?.text ?? '';
  let comment = $state(original);
  let error = $state('');

  async function confirm(): Promise<void> {
    if (saved) saved.text = mergeText(original, saved.text, comment).text;
    else await casework.addPin(await target, comment);
    onpinned();
  }
</script>

<Dialog
  title={pin ? 'Pinned to the case notes' : 'Pin to the case notes'}
  action={pin ? 'Save' : 'Pin'}
  onconfirm={confirm}
  {onclose}
>
  <TextArea label="Comment" placeholder="What it shows (optional)" rows={3} submitsOnEnter bind:value={comment} />
  {#if pin}
    <p>
      <button
        type="button"
        class="link"
        onclick={() => casework.removePin(pin).then(onclose, (reason: unknown) => (error = messageOf(reason)))}
      >
        Unpin{saved?.text ? ' and delete the comment' : ''}
      </button>
    </p>
  {:else}
    <p class="dim">A copy is kept with its secrets masked, and can go into the summary.</p>
  {/if}
  {#if error}<p role="alert" class="toned" data-health="bad">{error}</p>{/if}
</Dialog>
