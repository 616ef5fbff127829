<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { ComponentProps } from 'svelte';
  import { askAfter } from '../app/calls.ts';
  import { useApp } from '../app/context.ts';
  import { runCommand } from '../commands/commands.ts';
  import Callout from '../controls/Callout.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import type { Session } from '../editor/session.svelte.ts';
  import { figure, messageOf } from '../text/format.ts';
  import Page from './Page.svelte';
  import { render } from './render.ts';
  import { makeSlots } from './slots.ts';
  import { preview } from './state.svelte.ts';

  /** A longer document is shown in parts of so many segments, which are quick to lay out. */
  const PART = 300;
  /** A part that the cursor only passes through is not asked for. */
  const SETTLE_MS = 150;

  type Shown = Omit<ComponentProps<typeof Page>, 'session'>;

  const { session }: { session: Session } = $props();
  const app = useApp();
  const position = $derived(session.row?.position);
  const documentId = $derived(position?.documentId);
  const file = $derived(session.project.documents.find(({ id }) => id === documentId));
  const segments = $derived(file?.progress.segments ?? 0);
  const start = $derived(Math.floor((position?.index ?? 0) / PART) * PART);

  let shown = $state.raw<Shown>();
  let failure = $state<string>();

  const remark = $derived.by(() => {
    if (!shown || !position) return '';
    if (!shown.slots.has(position.index)) return 'This segment does not show in the page';
    return shown.kind === 'text' && !preview.plain ? 'Text only, without its formatting' : '';
  });

  async function load(part: Pick<Shown, 'documentId' | 'start' | 'count'>, plain: boolean): Promise<Shown> {
    const layout = await app.api.layOutDocument({ ...part, plain });
    // A Word file that the library cannot render still has its text.
    const rendered = await render(layout).catch((error) => (plain ? Promise.reject(error) : undefined));
    return rendered
      ? { ...part, kind: layout.kind, rendered, slots: makeSlots(rendered.page) }
      : load(part, true);
  }

  $effect(() => {
    shown = failure = undefined;
    if (documentId === undefined || start >= segments) return undefined;
    const [part, { plain }] = [{ documentId, start, count: PART }, preview];
    return askAfter(
      SETTLE_MS,
      () => load(part, plain),
      (loaded) => (shown = loaded),
      (error) => (failure = messageOf(error)),
    );
  });
</script>

<section aria-label="Preview" data-region>
  <div class="line head small">
    <h2>Preview</h2>
    <span class="soft grow clip">
      {[
        file?.name,
        segments > PART && `part ${figure(start / PART + 1)} of ${figure(Math.ceil(segments / PART))}`,
        remark,
      ]
        .filter(Boolean)
        .join(' · ')}
    </span>
    <label class="tick"><input type="checkbox" bind:checked={preview.plain} /> Text only</label>
    <IconButton label="Close the preview" icon={X} compact onclick={() => runCommand(app, 'preview')} />
  </div>
  <!-- The keyboard must be able to scroll it. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="view" role="document" aria-label="Target document" tabindex="0">
    {#if shown}
      {#key shown}<Page {session} {...shown} />{/key}
    {:else if failure}
      <Callout failed>There is no preview. {failure}</Callout>
    {:else}
      <p class="soft">{file ? 'Laying out…' : 'The preview follows the segment that you are in.'}</p>
    {/if}
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    margin: -1px 0 0 -1px;
    border: solid var(--line-strong);
    border-width: 1px 0 0 1px;
  }

  .head {
    padding: 3px 6px 3px 14px;
    border-bottom: 1px solid var(--line);
  }

  .view {
    overflow: auto;
    background: var(--paper);
    contain: strict;
    outline-offset: -2px;
  }

  p {
    padding: 14px;
  }
</style>
