<script lang="ts">
  import { parseTypedTime } from '#analyzer/logs/typed-time.ts';
  import { zoneOffset } from '../../state/clock.svelte.ts';

  interface Props {
    /** The time that settles which day a clock time is on. */
    near: () => number | null;
    ontime: (time: number) => void;
    /** Without it, only times are taken. */
    online?: (line: number) => void;
    label?: string;
  }

  const { near, ontime, online, label = online ? 'Go to line or time' : 'Go to time' }: Props = $props();

  let input = $state<HTMLInputElement>();

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const text = input?.value.trim() ?? '';
    if (online && /^\d[\d,]*$/.test(text)) return online(Math.max(1, Number(text.replaceAll(',', ''))));
    const around = near();
    const time = parseTypedTime(text, around, zoneOffset(around ?? 0));
    if (time !== null) return ontime(time);
    input?.setCustomValidity(`Type ${online ? 'a line number, or ' : ''}a time such as 13:05 or 2024-10-24 13:05:10.`);
    input?.reportValidity();
  }
</script>

<form {onsubmit}>
  <input
    type="text"
    aria-label={label}
    placeholder={label}
    spellcheck="false"
    bind:this={input}
    oninput={() => input?.setCustomValidity('')}
  />
</form>

<style>
  form {
    flex: 0 1 136px;
    min-width: 60px;
  }
  input {
    width: 100%;
  }
</style>
