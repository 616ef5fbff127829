<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { useApp } from '../app/context.ts';
  import Callout from '../controls/Callout.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import { messageOf } from '../text/format.ts';

  interface Props {
    /** Null stands for the built-in rules. */
    rulesId: number | null;
  }

  let { rulesId = $bindable() }: Props = $props();
  const app = useApp();
  const id = $props.id();
  let files = $state.raw<Awaited<ReturnType<typeof app.api.listSentenceRules>>>([]);
  let busy = $state(false);
  let failure = $state<string>();
  let list = $state<HTMLSelectElement>();

  $effect(() => void app.api.listSentenceRules().then((found) => (files = found)));

  /** `work` gives the rules to choose next. */
  async function change(work: () => Promise<number | null>): Promise<void> {
    if (busy) return;
    [busy, failure] = [true, undefined];
    try {
      const chosen = await work();
      files = await app.api.listSentenceRules();
      rulesId = chosen;
      list?.focus();
    } catch (error) {
      failure = messageOf(error);
    }
    busy = false;
  }

  async function importFile(): Promise<number | null> {
    const [path] = await tulka.chooseToOpen('rules');
    return path ? (await app.api.importSentenceRules({ path })).rulesId : rulesId;
  }

  async function remove(): Promise<null> {
    if (rulesId !== null) await app.api.removeSentenceRules({ rulesId });
    return null;
  }
</script>

<div class="labelled">
  <label class="label" for={id}>Sentence rules</label>
  <div class="rule-files">
    <select {id} class="field" bind:this={list} bind:value={rulesId} aria-describedby="{id}-hint">
      <option value={null}>Tulka’s own</option>
      {#each files as file (file.id)}<option value={file.id}>{file.name}</option>{/each}
    </select>
    {#if rulesId !== null}
      <IconButton label="Delete these rules from Tulka" icon={Trash} onclick={() => change(remove)} />
    {/if}
    <button type="button" class="button" aria-busy={busy} onclick={() => change(importFile)}>
      Import SRX…
    </button>
  </div>
  <span id="{id}-hint" class="soft small"> They split each file into segments when it is added. </span>
</div>
{#if failure}<Callout failed>{failure}</Callout>{/if}

<style>
  .rule-files {
    align-items: center;
    display: flex;
    gap: 8px;
  }

  select {
    flex: 1;
    min-width: 0;
  }
</style>
