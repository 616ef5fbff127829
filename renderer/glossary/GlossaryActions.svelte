<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Pencil from '@lucide/svelte/icons/pencil';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { GlossaryView } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import Confirm from '../controls/Confirm.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import Rename from '../controls/Rename.svelte';
  import { entryCount } from '../text/format.ts';
  import ExportGlossary from './ExportGlossary.svelte';
  import ImportGlossary from './ImportGlossary.svelte';

  /** `users` are the names of the projects that use it. */
  const { glossary, users }: { glossary: GlossaryView; users: readonly string[] } = $props();
  const app = useApp();
  const { id: glossaryId, name, path } = $derived(glossary);
  const project = $derived(app.session?.project);
  const used = $derived(project?.glossaries.map(({ id }) => id) ?? []);
  const position = $derived(used.indexOf(glossaryId));
  const others = $derived(used.filter((id) => id !== glossaryId));

  let asking = $state<'name' | 'deletion'>();
  const onclose = (): void => (asking = undefined);

  /** With no position, takes it out of the project. */
  async function placeAt(position?: number): Promise<void> {
    const glossaryIds = position === undefined ? others : others.toSpliced(position, 0, glossaryId);
    app.glossaries.chosen = glossaryId;
    if (project) await app.api.useGlossaries({ projectId: project.id, glossaryIds });
  }
</script>

{#if position >= 0 && others.length > 0}
  <IconButton
    label="Raise its priority"
    icon={ArrowUp}
    disabled={position === 0}
    onclick={() => placeAt(position - 1)}
  />
  <IconButton
    label="Lower its priority"
    icon={ArrowDown}
    disabled={position === others.length}
    onclick={() => placeAt(position + 1)}
  />
{/if}
{#if project}
  <button
    class={['button', { primary: position < 0 }]}
    onclick={() => placeAt(position < 0 ? others.length : undefined)}
  >
    {position < 0 ? 'Use in this project' : 'Stop using'}
  </button>
{/if}
<button class="button" onclick={() => app.open(ExportGlossary, { glossary })}>Export…</button>
{#if path}
  <IconButton
    label="Reload {name}"
    icon={RefreshCw}
    onclick={() => app.open(ImportGlossary, { paths: [path], pair: glossary, reloading: true })}
  />
{/if}
<IconButton label="Rename {name}" icon={Pencil} onclick={() => (asking = 'name')} />
<IconButton label="Delete {name}" icon={Trash} onclick={() => (asking = 'deletion')} />

{#if asking === 'name'}
  <Rename
    thing="glossary"
    {name}
    onrename={(name) => app.api.renameGlossary({ glossaryId, name })}
    {onclose}
  />
{:else if asking === 'deletion'}
  <Confirm
    title="Delete “{name}”?"
    action="Delete glossary"
    onconfirm={() => app.api.deleteGlossary({ glossaryId })}
    {onclose}
  >
    Its {entryCount(glossary.entries)} will be gone for good{path
      ? ', with any changes that you made in Tulka. Its file is not touched'
      : ''}.
    {#if users.length > 0}It is used by {users.join(', ')}.{/if}
    To keep a copy, export it first.
  </Confirm>
{/if}
