<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { LanguagePair, Segment, Side } from '../../electron/workbench/api.ts';
  import { shortcutOf } from '../commands/keys.ts';
  import Callout from '../controls/Callout.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import { messageOf } from '../text/format.ts';
  import SegmentField from './SegmentField.svelte';

  interface Props {
    title: string;
    pair: Record<Side, Segment>;
    languages: LanguagePair;
    side?: Side;
    /** If it fails, the dialog stays open and says why. */
    onsave: (pair: Record<Side, Segment>) => unknown;
    onclose: () => void;
    children?: Snippet;
  }

  const { title, pair, languages, side = 'target', onsave, onclose, children }: Props = $props();
  let source = $state.raw(untrack(() => pair.source));
  let target = $state.raw(untrack(() => pair.target));
  let problem = $state('');

  async function save(): Promise<void> {
    try {
      await onsave({ source, target });
      onclose();
    } catch (error) {
      problem = messageOf(error);
    }
  }

  /** The editor would keep these keys from the dialog. */
  function onkeydowncapture(event: KeyboardEvent): void {
    if (event.isComposing || !(event.target as Element).closest('[role=textbox]')) return;
    const run = { Enter: save, 'Mod+Enter': save, Escape: onclose }[shortcutOf(event)];
    if (!run) return;
    event.preventDefault();
    event.stopPropagation();
    void run();
  }
</script>

<svelte:window {onkeydowncapture} />

<Dialog {title} wide {onclose} onsubmit={save}>
  <SegmentField bind:segment={source} language={languages.from} first={side === 'source'} />
  <SegmentField bind:segment={target} language={languages.to} first={side === 'target'} />
  {@render children?.()}
  {#if problem}<Callout failed>{problem}</Callout>{/if}
  {#snippet buttons()}
    <button type="button" class="button" onclick={onclose}>Cancel</button>
    <button class="button primary">Save</button>
  {/snippet}
</Dialog>
