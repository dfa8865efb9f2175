<script lang="ts">
  import type { EtcdMember } from '#analyzer/health/etcd-members.ts';
  import { nodeNamed } from '#analyzer/objects/cluster.ts';
  import { counted, formatBytes } from '#analyzer/text/words.ts';
  import type { EtcdReport } from '#electron/service/health/api.ts';
  import { getSnapshot } from '../state/context.ts';
  import Badge from '../ui/Badge.svelte';
  import ObjectLink from '../ui/ObjectLink.svelte';

  const { report }: { report: EtcdReport } = $props();

  const snapshot = getSnapshot();
  const { members, logs, agreesOnLeader } = $derived(report);
  const voters = $derived(members.filter(({ role }) => role !== 'Learner'));
  const healthy = $derived(voters.filter(({ isHealthy }) => isHealthy === true).length);
  const unchecked = $derived(voters.filter(({ isHealthy }) => isHealthy === null).length);
  const leader = $derived(members.find(({ role }) => role === 'Leader'));

  const quotaOf = ({ quota, name }: EtcdMember): number | null =>
    quota ?? logs.find((log) => log.name === name)?.quota ?? null;
</script>

<p>
  <strong>
    {#if unchecked === voters.length}
      {counted(voters.length, 'voting member')}, whose health was not collected.
    {:else}
      {healthy} of {counted(voters.length, 'voting member')} passed the health check{unchecked > 0
        ? `; ${unchecked} had none`
        : ''}.
    {/if}
  </strong>
  {#if !agreesOnLeader}
    <span class="toned" data-health="warn">The members name different leaders.</span>
  {:else if leader}
    The leader was {snapshot.withShortNames(leader.name)}{leader.term === null ? '' : `, in term ${leader.term}`}.
  {:else}
    <span class="dim">No member reported itself as the leader.</span>
  {/if}
</p>
<ul aria-label="Members">
  {#each members as member, position (position)}
    {const node = $derived(nodeNamed(snapshot.report.cluster, member.name))}
    {const quota = $derived(quotaOf(member))}
    <li class="card">
      <div class="row head">
        <strong class="grow clip">
          {#if node}<ObjectLink ref={node.ref} />{:else}{member.name}{/if}
        </strong>
        {#if member.role}
          <Badge
            health={member.role === 'Leader' ? 'busy' : member.role === 'No leader' ? 'bad' : 'unknown'}
            text={member.role}
          />
        {/if}
        {#if member.isHealthy === null}
          <Badge health="unknown" text="Not checked" />
        {:else}
          <Badge health={member.isHealthy ? 'ok' : 'bad'} text={member.isHealthy ? 'Healthy' : 'Unhealthy'} />
        {/if}
      </div>
      {#each member.problems as problem, index (index)}<p class="toned wrap" data-health="bad">{problem}</p>{/each}
      <dl class="facts">
        <dt>Size</dt>
        <dd>
          {#if member.size === null}
            <span class="dim">not reported</span>
          {:else}
            {formatBytes(member.size)}
            <span class="dim">
              {quota
                ? `${Math.round((member.size / quota) * 100)}% of its ${formatBytes(quota)} quota`
                : 'quota not known'}
            </span>
          {/if}
        </dd>
        {#if member.size && member.sizeInUse !== null}
          <dt>In use</dt>
          <dd>
            {formatBytes(member.sizeInUse)}
            <span class="dim">{Math.round((1 - member.sizeInUse / member.size) * 100)}% fragmented</span>
          </dd>
        {/if}
        {#each Object.entries( { Answer: member.answer, Endpoint: member.endpoint, Version: member.version, ID: member.id } ) as [label, value] (label)}
          {#if value}
            <dt>{label}</dt>
            <dd>{value}</dd>
          {/if}
        {/each}
      </dl>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(250px, 1fr));
    gap: 10px;
    margin-top: 8px;
  }
  .head {
    background: var(--raise);
  }
</style>
