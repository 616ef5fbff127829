<script lang="ts">
  import { untrack } from 'svelte';
  import type { EntryChange, LanguagePair } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import { draftOf, entryOf } from './draft.ts';
  import EntryDialog from './EntryDialog.svelte';

  /** An entry with no id is new. */
  const { entry, pair }: { entry: EntryChange['put'][number]; pair: LanguagePair } = $props();
  const { glossaries } = useApp();
  const { id, glossaryId } = $derived(entry);
  let draft = $state(untrack(() => draftOf(entry)));

  const onsave = (): Promise<void> =>
    id
      ? glossaries.put(`the edit of “${draft.source}”`, [{ ...entryOf(draft), id, glossaryId }])
      : glossaries.add(`the entry for “${draft.source}”`, glossaryId, [entryOf(draft)]);
</script>

<EntryDialog
  title={id ? 'Edit entry' : 'New entry'}
  action={id ? 'Save' : 'Add'}
  first={id ? 'equivalents' : 'source'}
  {pair}
  bind:draft
  {onsave}
/>
