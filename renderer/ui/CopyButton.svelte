<script lang="ts">
  const { text, label = 'Copy' }: { text: string; label?: string } = $props();

  let copied = $state(false);

  async function copy(): Promise<void> {
    await window.desktop.copyText(text);
    copied = true;
  }
</script>

<button
  type="button"
  class="button"
  onclick={copy}
  onblur={() => (copied = false)}
  onmouseleave={() => (copied = false)}
>
  {copied ? 'Copied' : label}
</button>
