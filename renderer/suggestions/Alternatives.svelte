<script lang="ts">
  import { untrack } from 'svelte';
  import { useApp } from '../app/context.ts';
  import { replaceWord } from '../editor/prose/edits.ts';
  import type { TargetEditor } from '../editor/prose/target-editor.ts';
  import WordMenu, { type Choice } from '../editor/WordMenu.svelte';

  const MOST = 8;

  const props: { editor: TargetEditor; segmentId: number; language: string } = $props();
  const { editor, segmentId, language } = untrack(() => ({ ...props }));
  const app = useApp();
  const { doc, selection } = editor.state;
  const { runs: before, ...place } = editor.before;
  const word = doc.textBetween(selection.from, selection.to);

  let choices = $state.raw<readonly Choice[]>();
  let remark = $state<string | undefined>('Asking the model…');

  function replace(text: string): void {
    // A newer suggestion may have taken the text's place meanwhile.
    if (editor.state.doc.eq(doc)) editor.apply(replaceWord(selection.from, selection.to, text));
  }

  async function find(): Promise<void> {
    const words = await app.api.listAlternatives({ segmentId, before });
    const folded = [word, ...(words ?? [])].map((text) => text.toLocaleLowerCase(language));
    choices = (words ?? [])
      .filter((_, at) => folded.indexOf(folded[at + 1]) === at + 1)
      .slice(0, MOST)
      .map((text) => ({ text, language, run: () => replace(text) }));
    if (!words) remark = 'Alternatives come from the model, and none is ready.';
    else remark = choices.length > 0 ? undefined : 'The model has no other word for this place.';
  }

  void find();
</script>

<WordMenu title={word ? `Alternatives to ${word}` : 'Words for this place'} {place} {choices} {remark} />
