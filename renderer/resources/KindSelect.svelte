<script lang="ts">
  import type { Kind } from '#analyzer/manifests/refs.ts';
  import type { ListedKind } from '#electron/service/resources/inventory.ts';
  import { groupKinds, kindKey, UNHEALTHY_TITLE } from './kind-groups.ts';

  interface Props {
    kinds: ListedKind[];
    /** Undefined stands for what is unhealthy, of any kind. */
    current?: Kind;
    onchoose: (kind?: Kind) => void;
  }

  const { kinds, current, onchoose }: Props = $props();

  const value = $derived(current ? kindKey(current) : '');
  const withKey = (key: string): Kind | undefined => kinds.find((held) => kindKey(held) === key);
</script>

<select aria-label="Kind" {value} onchange={({ currentTarget }) => onchoose(withKey(currentTarget.value))}>
  <option value="">{UNHEALTHY_TITLE}</option>
  {#if current && !withKey(value)}<option {value}>{current.kind}</option>{/if}
  {#each groupKinds(kinds) as group (group.title)}
    <optgroup label={group.title}>
      {#each group.kinds as held (kindKey(held))}<option value={kindKey(held)}>{held.kind}</option>{/each}
    </optgroup>
  {/each}
</select>

<style>
  select {
    flex: 1 1 124px;
    width: 0;
    max-width: 260px;
    font-weight: 600;
  }
</style>
