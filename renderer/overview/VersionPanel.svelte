<script lang="ts">
  import { versionOf } from '#analyzer/objects/cluster.ts';
  import { upgradeProgress } from '#analyzer/objects/upgrade.ts';
  import { shortVersion } from '#analyzer/objects/version.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import Badge from '../ui/Badge.svelte';
  import Section from '../ui/Section.svelte';

  const snapshot = getSnapshot();
  const pane = getPane();
  const { cluster, findings } = snapshot.report;
  const upgrade = upgradeProgress(cluster);
  const version = versionOf(cluster);
  const isAtRisk = findings.some(({ severity }) => severity === 'critical');
  const heading = upgrade ? `${shortVersion(upgrade.from)} → ${shortVersion(upgrade.to)}` : shortVersion(version ?? '');
</script>

<Section title={upgrade ? 'Upgrade' : 'Version'}>
  {#snippet action()}
    {#if upgrade}
      <Badge health={isAtRisk ? 'bad' : 'busy'} text={isAtRisk ? 'Failing' : 'Progressing'} />
    {:else if cluster.version?.activity === 'installing'}
      <Badge health="warn" text="Not fully installed" />
    {/if}
  {/snippet}
  {#if version}<strong class="wrap">{heading}</strong>{:else}<p class="dim">Not in this snapshot</p>{/if}
  {#if upgrade && upgrade.operatorsTotal > 0}
    <progress aria-label="Operators upgraded" value={upgrade.operatorsDone} max={upgrade.operatorsTotal}></progress>
  {/if}
  {#if cluster.version}
    <p class="row dim">
      <span class="grow">
        {#if upgrade}
          {[
            upgrade.operatorsTotal > 0 && `${upgrade.operatorsDone} of ${upgrade.operatorsTotal} operators updated`,
            snapshot.age(upgrade.startedAt) && `running for ${snapshot.age(upgrade.startedAt)}`,
          ]
            .filter(Boolean)
            .join(' · ')}
        {:else}
          {cluster.version.channel ? `Channel ${cluster.version.channel}` : 'No update channel'}
        {/if}
      </span>
      <button class="link" aria-label="Upgrade details" onclick={(event) => pane.follow({ view: 'upgrade' }, event)}>
        Details
      </button>
    </p>
  {/if}
</Section>

<style>
  progress {
    margin: 7px 0 5px;
  }
</style>
