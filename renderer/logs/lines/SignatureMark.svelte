<script lang="ts">
  import { isAlarm, unfolded } from '#analyzer/diagnosis/finding.ts';
  import type { Annotation } from '#analyzer/logs/annotate.ts';
  import { getPane, getSnapshot } from '../../state/context.ts';

  /** `sources` are the files in which it matched. */
  const { signature, sources, tabindex }: { signature: Annotation; sources: string[]; tabindex?: number } = $props();

  const pane = getPane();
  const { report } = getSnapshot();
  const finding = $derived(
    unfolded(report.findings).find(
      (each) => each.signature === signature.id && each.evidence.some(({ source }) => sources.includes(source)),
    ),
  );
  const isCurrent = $derived(finding !== undefined && isAlarm(finding));
  const standing = $derived(isCurrent ? 'Finding' : finding?.status === 'history' ? 'History' : 'Matches');

  function open(event: MouseEvent): void {
    event.stopPropagation();
    pane.showBeside(finding ? { view: 'findings', open: finding.id } : { view: 'signatures', open: signature.id });
  }
</script>

<button
  data-health={isCurrent ? 'bad' : 'busy'}
  title={finding ? finding.title : 'This matches a signature, but no finding cites this log for it.'}
  {tabindex}
  onclick={open}
>
  {standing}: {signature.name}
</button>

<style>
  button {
    max-width: 100%;
    margin-right: 6px;
    padding: 0 6px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--tone-bg);
    box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--tone) 35%, transparent);
    color: var(--tone);
    font:
      600 11px/17px 'Inter Variable',
      system-ui,
      sans-serif;
    text-indent: 0;
    text-overflow: ellipsis;
    white-space: nowrap;
    user-select: none;
  }
</style>
