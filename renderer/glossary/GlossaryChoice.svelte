<script lang="ts">
  import type { GlossaryView } from '../../electron/workbench/api.ts';

  /** With no glossary to choose, `value` is undefined and stands for a new one. */
  let {
    glossaries,
    value = $bindable(),
  }: { glossaries: readonly GlossaryView[]; value: number | undefined } = $props();
</script>

<select class="field" aria-label="Glossary to add to" bind:value>
  {#each glossaries as { id, name } (id)}
    <option value={id}>{name}</option>
  {:else}
    <option value={undefined}>A new glossary for this project</option>
  {/each}
</select>

<style>
  select {
    width: auto;
    max-width: 260px;
  }
</style>
