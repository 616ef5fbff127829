<script lang="ts">
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import X from '@lucide/svelte/icons/x';
  import { untrack } from 'svelte';
  import type { MemoryUse, MemoryView, ProjectView } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import Dialog from '../controls/Dialog.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import Table from '../controls/Table.svelte';
  import { entryCount } from '../text/format.ts';
  import { pairName } from '../text/languages.ts';

  const props: { project: ProjectView } = $props();
  const { id: projectId, from, to } = untrack(() => props.project);
  const app = useApp();

  let uses = $state<{ -readonly [Key in keyof MemoryUse]: MemoryUse[Key] }[]>([]);
  let memories = $state.raw<readonly MemoryView[]>([]);
  let picked = $state<MemoryView['id']>();
  let picker = $state<HTMLElement>();
  const others = $derived(memories.filter(({ id }) => !uses.some(({ memoryId }) => memoryId === id)));
  const addable = $derived(others.find(({ id }) => id === picked) ?? others.at(0));

  void Promise.all([app.api.listProjectMemories({ projectId }), app.api.listMemories({ from, to })]).then(
    (found) => ([uses, memories] = found),
  );

  function add(): void {
    if (addable) uses.push({ memoryId: addable.id, name: addable.name, writable: false, penalty: 0 });
  }

  function remove(at: number): void {
    uses.splice(at, 1);
    picker?.focus();
  }

  async function save(): Promise<void> {
    if (uses.length > 0) await app.api.setProjectMemories({ projectId, uses: $state.snapshot(uses) });
    app.close();
  }
</script>

<Dialog title="Memories of this project" wide onclose={app.close} onsubmit={save}>
  <Table label="Memories, in order of priority">
    {#snippet head()}
      <th>Memory</th>
      <th class="narrow">Write to it</th>
      <th class="narrow">Penalty</th>
      <th class="narrow"><span class="unseen">Order</span></th>
    {/snippet}
    {#each uses as use, at (use.memoryId)}
      <tr>
        <td>
          {use.name}
          {#if at === 0}<span class="badge">Main</span>{/if}
          <p class="soft small">
            {entryCount(memories.find(({ id }) => id === use.memoryId)?.entries ?? 0)} ·
            {at === 0
              ? 'the model learns from this one'
              : use.writable
                ? 'gets your confirms too'
                : 'read-only'}
          </p>
        </td>
        <td>
          <input
            type="checkbox"
            aria-label="Write to {use.name}"
            disabled={at === 0}
            bind:checked={use.writable}
          />
        </td>
        <td>
          <input
            class="field"
            type="number"
            min="0"
            max="50"
            required
            aria-label="Penalty of {use.name}"
            bind:value={use.penalty}
          />
        </td>
        <td class="order">
          {#if at > 1}
            <IconButton
              label="Move {use.name} up"
              icon={ArrowUp}
              onclick={() => uses.splice(at - 1, 2, use, uses[at - 1])}
            />
          {/if}
          {#if at > 0}<IconButton label="Stop using {use.name}" icon={X} onclick={() => remove(at)} />{/if}
        </td>
      </tr>
    {/each}
  </Table>
  <div class="line">
    <select
      class="field grow"
      aria-label="Another memory"
      data-first
      bind:this={picker}
      bind:value={() => addable?.id, (id) => (picked = id)}
    >
      {#each others as { id, name, entries } (id)}
        <option value={id}>{name} · {entryCount(entries)}</option>
      {:else}
        <option value={undefined}>No other memory is {pairName({ from, to })}</option>
      {/each}
    </select>
    <button type="button" class="button" aria-disabled={!addable} onclick={add}>Add</button>
  </div>
  <p class="soft small">
    All of them give matches and guide suggestions. A penalty is taken off each match’s percentage, and a
    memory that has one never fills a segment by itself. The main memory is chosen in the project’s settings.
  </p>
  {#snippet buttons()}
    <button type="button" class="button" onclick={app.close}>Cancel</button>
    <button class="button primary">Save</button>
  {/snippet}
</Dialog>

<style>
  .narrow {
    width: 92px;
  }

  tr td.order {
    text-align: end;
    vertical-align: middle;
  }

  [aria-disabled='true'] {
    opacity: 0.5;
  }
</style>
