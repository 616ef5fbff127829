<script lang="ts">
  import { untrack } from 'svelte';
  import type { Segment } from '../../electron/workbench/api.ts';
  import { TargetEditor } from '../editor/prose/target-editor.ts';
  import { languageName } from '../text/languages.ts';

  interface Props {
    segment: Segment;
    language: string;
    first: boolean;
  }

  let { segment = $bindable(), language, first }: Props = $props();
  const nothing = (): void => undefined;

  function edit(element: HTMLElement): () => void {
    const editor = new TargetEditor(element, {
      source: segment,
      language,
      locked: false,
      plugins: [],
      onedit: (edited) => (segment = edited),
      onselect: nothing,
      oncorrections: nothing,
      onleave: nothing,
      onblur: nothing,
    });
    editor.offer(segment);
    return () => editor.destroy();
  }
</script>

<div class="labelled">
  <span class="label">{languageName(language)}</span>
  <div
    class="segment field"
    role="textbox"
    tabindex="0"
    aria-multiline="true"
    aria-label={languageName(language)}
    data-first={first ? '' : undefined}
    {@attach (element) => untrack(() => edit(element))}
  ></div>
</div>

<style>
  .field {
    height: auto;
    min-height: 58px;
    padding: 5px 9px;
  }
</style>
