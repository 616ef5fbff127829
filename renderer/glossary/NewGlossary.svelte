<script lang="ts">
  import { useApp } from '../app/context.ts';
  import { lastPair } from '../app/remembered.ts';
  import Dialog from '../controls/Dialog.svelte';
  import PairPicker from '../controls/PairPicker.svelte';

  const app = useApp();
  const project = app.session?.project;
  let name = $state('');
  let pair = $state.raw(lastPair());

  async function create(): Promise<void> {
    const { from, to } = project ?? pair;
    app.glossaries.chosen = (await app.api.createGlossary({ name, from, to, projectId: project?.id })).id;
    app.close();
    await app.show('glossary');
  }
</script>

<Dialog title="New glossary" onclose={app.close} onsubmit={create}>
  <label class="labelled">
    <span class="label">Name</span>
    <input class="field" required bind:value={name} />
  </label>
  {#if project}
    <p class="soft">{project.name} will use it. Other projects in these languages can share it.</p>
  {:else}
    <PairPicker bind:pair />
  {/if}
  {#snippet buttons()}
    <button type="button" class="button" onclick={app.close}>Cancel</button>
    <button class="button primary">Create glossary</button>
  {/snippet}
</Dialog>
