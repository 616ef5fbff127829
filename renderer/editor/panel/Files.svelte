<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import X from '@lucide/svelte/icons/x';
  import type { Api, DocumentView } from '../../../electron/workbench/api.ts';
  import { useApp } from '../../app/context.ts';
  import CommandButton from '../../commands/CommandButton.svelte';
  import Confirm from '../../controls/Confirm.svelte';
  import IconButton from '../../controls/IconButton.svelte';
  import Dropped from '../../projects/Dropped.svelte';
  import { chooseVersion } from '../../projects/versions.ts';
  import { counted, figure, percent } from '../../text/format.ts';
  import type { Session } from '../session.svelte.ts';

  const STATES = ['reviewed', 'confirmed', 'locked', 'draft', 'empty'] as const;

  const { session }: { session: Session } = $props();
  const app = useApp();
  let removing = $state.raw<DocumentView>();
  let states = $state.raw<Awaited<ReturnType<Api['listStates']>>>({});

  $effect(() => {
    void app.api.listStates({ projectId: session.project.id }).then((found) => (states = found));
  });

  async function remove(documentId: number): Promise<void> {
    await session.flush();
    await app.api.removeDocument({ documentId });
  }
</script>

<ul>
  {#each session.project.documents as file (file.id)}
    {const counts = $derived(states[file.id])}
    <li>
      <div class="line">
        <button
          class="line grow name"
          aria-current={file.id === session.row?.position.documentId}
          onclick={() => session.showDocument(file.id)}
        >
          <FileText /> <span class="clip">{file.name}</span>
        </button>
        <span class="soft small figures">{percent(file.progress.confirmed, file.progress.segments)}</span>
        <IconButton
          label="Take in a new version of {file.name}"
          icon={RefreshCw}
          compact
          onclick={() => chooseVersion(app, session, file)}
        />
        <IconButton label="Remove {file.name}" icon={X} compact onclick={() => (removing = file)} />
      </div>
      {#if counts}
        <p class="soft small figures">
          {STATES.flatMap((name) => (counts[name] > 0 ? `${figure(counts[name])} ${name}` : [])).join(' · ')}
          {#if counts.dropped > 0}
            · <button
              class="link"
              onclick={() => app.open(Dropped, { file, pair: session.project, total: counts.dropped })}
            >
              {figure(counts.dropped)} dropped
            </button>
          {/if}
        </p>
      {/if}
    </li>
  {/each}
</ul>
<div class="actions">
  <CommandButton command="open-documents" label="Add files…" />
  <CommandButton command="analyse" label="Analyse…" />
  <CommandButton command="pretranslate" />
</div>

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
  ul {
    padding: 6px 8px 0 14px;
  }

  li .line {
    gap: 6px;
  }

  p {
    margin: -2px 0 4px 21px;
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    padding: 4px 6px 8px;
  }

  .name {
    height: 26px;
    color: var(--ink-soft);

    &:hover,
    &[aria-current='true'] {
      color: var(--ink);
    }
  }
</style>
