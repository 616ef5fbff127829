<script lang="ts">
  import { untrack } from 'svelte';
  import type { CheckId, CheckView } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import Dialog from '../controls/Dialog.svelte';

  const props: { projectId: number } = $props();
  const projectId = untrack(() => props.projectId);
  const app = useApp();

  let checks = $state.raw<readonly CheckView[]>();
  let on = $state<CheckId[]>([]);
  let longest = $state<number | null>(null);
  void app.api.getCheckSettings({ projectId }).then((settings) => {
    ({ checks, longest } = settings);
    on = settings.checks.flatMap((check) => (check.on ? check.id : []));
  });

  async function save(): Promise<void> {
    const off = checks?.flatMap(({ id }) => (on.includes(id) ? [] : id)) ?? [];
    await app.api.setCheckSettings({ projectId, off, longest });
    app.close();
  }
</script>

{#if checks}
  <Dialog title="Checks for this project" wide onclose={app.close} onsubmit={save}>
    <div class="checks">
      {#each checks as { id, title, explanation } (id)}
        <label class="tick">
          <input type="checkbox" value={id} bind:group={on} />
          <span>{title} <span class="soft small">{explanation}</span></span>
        </label>
      {/each}
    </div>
    {#snippet buttons()}
      <label class="line grow">
        Most characters in a target
        <input
          class="field"
          type="number"
          min="1"
          step="1"
          placeholder="No limit"
          disabled={!on.includes('length')}
          bind:value={longest}
        />
      </label>
      <button type="button" class="button" onclick={app.close}>Cancel</button>
      <button class="button primary">Save</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .checks {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 10px 24px;
  }

  .field {
    width: 100px;
  }
</style>
