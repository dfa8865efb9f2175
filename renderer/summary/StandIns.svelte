<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Replacement } from '#analyzer/redaction/anonymizer.ts';
  import { counted, messageOf } from '#analyzer/text/words.ts';
  import { api } from '../state/api.svelte.ts';
  import { load } from '../state/loading.svelte.ts';

  const { caseId, replacements, onchange }: { caseId: number; replacements: Replacement[]; onchange: () => void } =
    $props();

  const REPLACEMENTS_LISTED = 200;

  const words = load(() => api.anonymizedWords(caseId));
  let typed = $state('');
  let error = $state('');

  async function change(edit: (stored: string[]) => string[]): Promise<void> {
    try {
      await api.saveAnonymizedWords(caseId, edit(await api.anonymizedWords(caseId)));
      error = '';
    } catch (reason) {
      error = messageOf(reason);
    }
    words.reload();
    onchange();
  }

  function add(): void {
    const added = typed.split(',');
    typed = '';
    if (added.some((word) => word.trim())) void change((stored) => [...stored, ...added]);
  }
</script>

<h2 class="label">Words to replace</h2>
<input
  type="text"
  aria-label="Add a word to replace"
  placeholder="A company, a project, a person"
  maxlength="500"
  bind:value={typed}
  onkeydown={({ key }) => key === 'Enter' && add()}
  onblur={add}
/>
{#if error || words.error}<p role="alert" class="toned" data-health="bad">{error || words.error}</p>{/if}
<ul aria-label="Words to replace">
  {#each words.value ?? [] as word (word)}
    <li class="row">
      <span class="grow clip" title={word}>{word}</span>
      <button
        class="icon-button"
        aria-label="Stop replacing {word}"
        onclick={() => change((stored) => stored.filter((other) => other !== word))}
      >
        <X size={13} />
      </button>
    </li>
  {/each}
</ul>

<h2 class="label">{counted(replacements.length, 'replacement')}</h2>
<dl aria-label="Replacements">
  {#each replacements.slice(0, REPLACEMENTS_LISTED) as { original, standIn }, position (position)}
    <dt class="clip dim" title={original}>{original}</dt>
    <dd class="clip" title={standIn}>→ {standIn}</dd>
  {/each}
</dl>
{#if replacements.length > REPLACEMENTS_LISTED}<p class="dim">The preview marks the rest.</p>{/if}

<style>
  h2 {
    margin: 18px 0 6px;
  }
  input {
    width: 100%;
  }
  dl {
    font-size: 12px;
  }
  dd {
    margin-bottom: 4px;
  }
</style>
