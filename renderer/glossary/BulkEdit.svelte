<script lang="ts">
  import type { GlossaryEntryView, GlossaryView } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import Dialog from '../controls/Dialog.svelte';
  import { entryCount } from '../text/format.ts';
  import Choice from './Choice.svelte';
  import { CASE_RULES, caseSensitiveFrom, kindFrom, KINDS, type CaseRule } from './fields.ts';

  /** `homes` are the glossaries that the entries may move to. */
  const { entries, homes }: { entries: readonly GlossaryEntryView[]; homes: readonly GlossaryView[] } =
    $props();
  const app = useApp();
  const KEEP = { keep: 'Leave as it is' };

  let kind = $state<keyof typeof KINDS | 'keep'>('keep');
  let caseRule = $state<CaseRule | 'keep'>('keep');
  let home = $state<number>();
  let note = $state('');
  let [wanted, replacement] = $state(['', '']);

  const replaced = (text: string): string => text.replaceAll(wanted, () => replacement);

  async function onsubmit(): Promise<void> {
    const changed = entries.map((entry) => ({
      ...entry,
      ...(kind !== 'keep' && { kind: kindFrom(kind) }),
      ...(caseRule !== 'keep' && { caseSensitive: caseSensitiveFrom(caseRule) }),
      ...(home !== undefined && { glossaryId: home }),
      ...(note.trim() && { note: entry.note ? `${entry.note}; ${note}` : note }),
      ...(wanted && {
        equivalents: entry.equivalents.map(replaced),
        targetForms: entry.targetForms?.map(replaced),
      }),
    }));
    const different = changed.filter((entry, at) => JSON.stringify(entry) !== JSON.stringify(entries[at]));
    const count = entryCount(different.length);
    app.close();
    await app.glossaries.put(`the edit of ${count}`, different);
    app.notices.tell(`Changed ${count}.`);
  }
</script>

<Dialog title="Edit {entryCount(entries.length)}" onclose={app.close} {onsubmit}>
  <div class="line">
    <Choice label="Kind" options={{ ...KEEP, ...KINDS }} bind:value={kind} />
    <Choice label="Letter case" options={{ ...KEEP, ...CASE_RULES }} bind:value={caseRule} />
  </div>
  <div class="line">
    <label class="labelled grow">
      <span class="label">In equivalents, replace</span>
      <input class="field" dir="auto" bind:value={wanted} />
    </label>
    <label class="labelled grow">
      <span class="label">With</span>
      <input class="field" dir="auto" bind:value={replacement} />
    </label>
  </div>
  <label class="labelled">
    <span class="label">Add to the note</span>
    <input class="field" dir="auto" bind:value={note} />
  </label>
  {#if homes.length > 1}
    <label class="labelled">
      <span class="label">Move to</span>
      <select class="field" bind:value={home}>
        <option value={undefined}>{KEEP.keep}</option>
        {#each homes as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
  {/if}
  {#snippet buttons()}
    <button type="button" class="button" onclick={app.close}>Cancel</button>
    <button class="button primary">Apply</button>
  {/snippet}
</Dialog>
