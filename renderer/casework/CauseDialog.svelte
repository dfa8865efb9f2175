<script lang="ts">
  import { untrack } from 'svelte';
  import type { ConclusionDraft } from '#analyzer/casework/conclusion.ts';
  import { load } from '../state/loading.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import { forgetForm, formFor } from './cause-form.svelte.ts';
  import CauseFields from './CauseFields.svelte';
  import type { CauseRequest } from './concluding.svelte.ts';

  const { request: given, onclose }: { request: CauseRequest; onclose: () => void } = $props();

  const request = untrack(() => given);
  const loading = load(() => untrack(() => formFor(request)));

  async function save(): Promise<void> {
    const form = loading.value;
    if (!form) throw new Error('There is nothing to save yet.');
    const draft = $state.snapshot(form.version.draft) as ConclusionDraft;
    await request.casework.conclude(draft, form.isAmending ? form.basedOn : null);
    forgetForm();
  }
</script>

<Dialog title="The cause of this case" action="Save" wide onconfirm={save} {onclose}>
  <Loaded from={loading} what="what is known of it">
    {#snippet children(form)}<CauseFields {form} {request} />{/snippet}
  </Loaded>
</Dialog>
