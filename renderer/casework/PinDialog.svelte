<script lang="ts">
  import { untrack } from 'svelte';
  import { mergeText } from '#analyzer/casework/merge-text.ts';
  import { cutOf } from '#analyzer/casework/pins.ts';
  import { messageOf } from '#analyzer/text/words.ts';
  import Dialog from '../ui/Dialog.svelte';
  import type { PinRequest } from './pinning.svelte.ts';
  import TextArea from './TextArea.svelte';

  const { request, onclose }: { request: PinRequest; onclose: () => void } = $props();

  const { casework, target, pin, onpinned } = untrack(() => request);
  const saved = pin && casework.value?.texts.commentOn(pin);
  const original = saved?.text ?? '';
  let comment = $state(original);
  let error = $state('');
  /** Set once a pin was made that lacks something. The dialog then stays open to say so. */
  let cut = $state<string | null>(null);

  async function confirm(): Promise<void> {
    if (saved) saved.text = mergeText(original, saved.text, comment).text;
    else cut = cutOf(await casework.addPin(await target, comment));
    onpinned();
  }
</script>

<Dialog
  title={cut ? 'Pinned in part' : pin ? 'Pinned to the case notes' : 'Pin to the case notes'}
  action={cut ? undefined : pin ? 'Save' : 'Pin'}
  onconfirm={cut ? undefined : confirm}
  onclose={cut ? onclose : () => cut ?? onclose()}
>
  {#if !cut}
    <TextArea label="Comment" placeholder="What it shows (optional)" rows={3} submitsOnEnter bind:value={comment} />
  {/if}
  {#if cut}
    <p role="alert">{cut}</p>
  {:else if pin}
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
