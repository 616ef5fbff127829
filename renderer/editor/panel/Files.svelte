<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import X from '@lucide/svelte/icons/x';
  import type { DocumentView } from '../../../electron/workbench/api.ts';
  import { useApp } from '../../app/context.ts';
  import CommandButton from '../../commands/CommandButton.svelte';
  import Confirm from '../../controls/Confirm.svelte';
  import IconButton from '../../controls/IconButton.svelte';
  import Section from '../../controls/Section.svelte';
  import { counted, percent } from '../../text/format.ts';
  import type { Session } from '../session.svelte.ts';

  const { session }: { session: Session } = $props();
  const app = useApp();
  let removing = $state.raw<DocumentView>();

  async function remove(documentId: number): Promise<void> {
    await session.flush();
    await app.api.removeDocument({ documentId });
  }
</script>

<Section title="Files">
  {#snippet action()}<CommandButton command="open-documents" label="Add files…" />{/snippet}
  <ul>
    {#each session.project.documents as file (file.id)}
      <li class="line">
        <button
          class="line grow"
          aria-current={file.id === session.row?.position.documentId}
          onclick={() => session.showDocument(file.id)}
        >
          <FileText /> <span class="clip">{file.name}</span>
        </button>
        <span class="soft small figures">{percent(file.progress.confirmed, file.progress.segments)}</span>
        <IconButton label="Remove {file.name}" icon={X} compact onclick={() => (removing = file)} />
      </li>
    {/each}
  </ul>
</Section>

{#if removing}
  {const { id, name, progress } = $derived(removing)}
  <Confirm
    title="Remove “{name}”?"
    action="Remove file"
    onconfirm={() => remove(id)}
    onclose={() => (removing = undefined)}
  >
    Its {counted(progress.confirmed + progress.drafts, 'translated segment')} will be gone from this project for
    good. The original file stays where it is.
  </Confirm>
{/if}

<style>
  li {
    margin-right: -6px;
  }

  button {
    height: 26px;
    color: var(--ink-soft);

    &:hover,
    &[aria-current='true'] {
      color: var(--ink);
    }
  }
</style>
