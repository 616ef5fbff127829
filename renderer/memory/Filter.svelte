<script lang="ts">
  import type { FilterFields } from './filter.ts';
  import { ORIGINS } from './provenance.ts';

  let { fields = $bindable() }: { fields: FilterFields } = $props();
</script>

<div class="line small" role="group" aria-label="Filter">
  <input class="field" aria-label="Author" placeholder="Any author" bind:value={fields.author} />
  <select class="field" aria-label="Origin" bind:value={fields.origin}>
    <option value={undefined}>Any origin</option>
    {#each Object.entries(ORIGINS) as [origin, name] (origin)}<option value={origin}>{name}</option>{/each}
  </select>
  <label class="line soft">From <input class="field" type="date" bind:value={fields.first} /></label>
  <label class="line soft">to <input class="field" type="date" bind:value={fields.last} /></label>
</div>

<style>
  div {
    --control: 26px;
    flex-wrap: wrap;
  }

  .field {
    width: 128px;
    color: var(--ink);
  }
</style>
