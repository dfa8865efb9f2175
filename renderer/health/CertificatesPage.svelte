<script lang="ts">
  import {
    standingOf,
    type CertificatePlace,
    type CertificateUse,
    type HeldCertificate,
  } from '#analyzer/health/certificates.ts';
  import { describeRef } from '#analyzer/manifests/refs.ts';
  import { datedTime } from '#analyzer/objects/collection-time.ts';
  import { HEALTH_ORDER } from '#analyzer/objects/conditions.ts';
  import { COLLECT } from '#analyzer/snapshot/collect-commands.ts';
  import { formatDuration } from '#analyzer/text/time.ts';
  import { counted } from '#analyzer/text/words.ts';
  import { api } from '../state/api.svelte.ts';
  import { showTime } from '../state/clock.svelte.ts';
  import { getPane, getSnapshot } from '../state/context.ts';
  import { load } from '../state/loading.svelte.ts';
  import Badge from '../ui/Badge.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Notice from '../ui/Notice.svelte';
  import ObjectLink from '../ui/ObjectLink.svelte';
  import Section from '../ui/Section.svelte';
  import type { Column } from '../ui/table.ts';
  import Tabs from '../ui/Tabs.svelte';
  import FileLink from './FileLink.svelte';
  import HealthTable from './HealthTable.svelte';
  import NotCollected from './NotCollected.svelte';
  import type { HealthRoute } from './route.ts';

  const { route }: { route: HealthRoute } = $props();

  const USES: Record<CertificateUse, { word: string; meaning: string }> = {
    active: {
      word: 'In use',
      meaning: 'It is the certificate of a Secret or Route. Whether anything still uses that is not recorded.',
    },
    file: { word: 'In a file', meaning: 'A file holds it. The snapshot does not say whether anything uses that file.' },
    bundle: {
      word: 'Trusted',
      meaning: 'It is only in bundles. Its expiry matters only if a certificate that it signed is still in use.',
    },
    issued: { word: 'Issued', meaning: 'It was issued for a signing request, and may have been renewed since.' },
    spare: { word: 'Kept copy', meaning: 'Only copies hold it, such as those for the revisions of a static pod.' },
    public: { word: 'Public root', meaning: "It comes with the system's trust store, which keeps expired roots." },
  };
  const LISTS = [
    { id: 'cluster', title: "The cluster's", holds: ({ use }: HeldCertificate) => use !== 'public' },
    { id: 'active', title: 'In use', holds: ({ use }: HeldCertificate) => use === 'active' },
    { id: 'all', title: 'With public roots', holds: () => true },
  ];

  const pane = getPane();
  const { id, cluster } = getSnapshot().report;
  const now = datedTime(cluster.collected);
  const report = load(() => api.certificateHealth(id));
  const list = $derived(LISTS.find((own) => own.id === route.list) ?? LISTS[0]);

  const commonName = (name: string): string => /(?:^|, )CN=((?:\\,|[^,])*)/.exec(name)?.[1] ?? name;
  const titleOf = ({ subject, hosts }: HeldCertificate): string =>
    commonName(subject).replace(/\\(.)/g, '$1') || hosts[0] || 'No subject';
  const placeText = ({ ref, source }: CertificatePlace): string => (ref ? describeRef(ref) : source);
  const timeLeft = ({ notAfter }: HeldCertificate): string =>
    now === null ? '' : notAfter > now ? formatDuration(notAfter - now) : `${formatDuration(now - notAfter)} ago`;

  const columns: Column<HeldCertificate>[] = [
    { title: 'Subject', width: 150, grow: 4, text: titleOf },
    {
      title: 'State',
      width: 104,
      text: (row) => standingOf(row, now).text,
      sortBy: (row) => HEALTH_ORDER[standingOf(row, now).health],
      cell: stateCell,
    },
    { title: 'Time left', width: 110, text: timeLeft, sortBy: ({ notAfter }) => notAfter },
    {
      title: 'Expires',
      width: 170,
      dropOrder: 20,
      text: ({ notAfter }) => showTime(notAfter),
      sortBy: ({ notAfter }) => notAfter,
    },
    { title: 'Use', width: 90, dropOrder: 40, text: ({ use }) => USES[use].word },
    {
      title: 'Where',
      width: 190,
      grow: 6,
      dropOrder: 30,
      text: ({ places }) => places.map(placeText).join('\n'),
      cell: whereCell,
    },
  ];
</script>

{#snippet stateCell(row: HeldCertificate)}<Badge {...standingOf(row, now)} />{/snippet}
{#snippet whereCell({ places: [first], placeCount }: HeldCertificate)}
  {first && placeText(first)}
  {#if placeCount > 1}<span class="dim">+{placeCount - 1}</span>{/if}
{/snippet}

<Loaded from={report} what="the certificates">
  {#snippet children({ certificates, unreadable })}
    {const active = $derived(certificates.filter(({ use }) => use === 'active'))}
    {const troubled = $derived(Map.groupBy(active, (row) => standingOf(row, now).text))}
    {#if certificates.length + unreadable.length === 0}
      <NotCollected what="certificates" command={COLLECT.mustGather} />
    {:else}
      <HealthTable {route} noun="certificate" rows={certificates.filter((row) => list?.holds(row))} {columns} {titleOf}>
        {#snippet summary()}
          {#if now === null}
            <strong>The collection time is not known,</strong> so no certificate can be judged. Set it under Contents.
          {:else}
            <strong>
              {#if active.length === 0}
                No Secret with a certificate was collected, so those in use are not known.
              {:else if troubled.get('Valid')?.length === active.length}
                {active.length === 1
                  ? 'The one certificate in use was'
                  : `All ${active.length} certificates in use were`} valid.
              {:else}
                Of {counted(active.length, 'certificate')} in use:
                {[...troubled].map(([text, own]) => `${own.length} ${text.toLowerCase()}`).join(', ')}.
              {/if}
            </strong>
            <span class="dim">
              Judged at {showTime(now)}{cluster.collected?.basis === 'lower-bound'
                ? ', the last time in the data; it may have been collected much later'
                : ', the collection time'}.
            </span>
          {/if}
          {#if unreadable[0]}
            <p class="toned" data-health="warn">
              {counted(unreadable.length, 'certificate')} cannot be read{unreadable.length > 1 ? ', such as one' : ''} in
              <FileLink source={unreadable[0].source} text={placeText(unreadable[0])} />
            </p>
          {/if}
        {/snippet}
        {#snippet controls()}
          <Tabs
            label="Certificates shown"
            tabs={LISTS}
            current={list?.id ?? ''}
            onchoose={(list) => pane.show({ ...route, list })}
          />
        {/snippet}
        {#snippet empty()}<Notice title="None of this kind is in the snapshot" />{/snippet}
        {#snippet detail(row)}
          <dl class="facts">
            <dt>State</dt>
            <dd><Badge {...standingOf(row, now)} /> {USES[row.use].meaning}</dd>
            <dt>Valid from</dt>
            <dd>{showTime(row.notBefore, 'second')}</dd>
            <dt>Valid until</dt>
            <dd>
              {showTime(row.notAfter, 'second')}
              <span class="dim">a life of {formatDuration(row.notAfter - row.notBefore)}</span>
            </dd>
            {#if row.fingerprint}
              <dt>Subject</dt>
              <dd>{row.subject || 'None'}</dd>
              <dt>Issuer</dt>
              <dd>{row.issuer === row.subject ? 'Itself' : row.issuer}</dd>
              <dt>Can sign others</dt>
              <dd>{row.isAuthority ? 'Yes' : 'No'}</dd>
              {#if row.hosts.length > 0}
                <dt>Valid for</dt>
                <dd>{row.hosts.join(', ')}</dd>
              {/if}
              <dt>SHA-256</dt>
              <dd class="mono dim">{row.fingerprint}</dd>
            {/if}
          </dl>
          <Section title="In {counted(row.placeCount, 'place')}">
            <ul class="card">
              {#each row.places as place, position (position)}
                <li class="place">
                  {#if place.ref}<ObjectLink ref={place.ref} text={placeText(place)} />{:else}<FileLink
                      source={place.source}
                    />{/if}
                  <span class="dim mono">{place.within}</span>
                </li>
              {/each}
              {#if row.placeCount > row.places.length}<li class="dim">
                  and {row.placeCount - row.places.length} more
                </li>{/if}
            </ul>
          </Section>
        {/snippet}
      </HealthTable>
    {/if}
  {/snippet}
</Loaded>

<style>
  .place {
    overflow-wrap: anywhere;
  }
</style>
