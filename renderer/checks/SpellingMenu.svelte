<script lang="ts">
  import type { EditorView } from 'prosemirror-view';
  import { untrack } from 'svelte';
  import type { Finding } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import { replaceWord } from '../editor/prose/edits.ts';
  import type { Row } from '../editor/row.svelte.ts';
  import type { Session } from '../editor/session.svelte.ts';
  import WordMenu from '../editor/WordMenu.svelte';

  const props: { row: Row; view: EditorView; from: number; to: number; finding: Finding } = $props();
  const { row, view, from, to, finding } = untrack(() => ({ ...props }));
  const app = useApp();
  const { id: projectId, to: language } = (app.session as Session).project;
  const { doc } = view.state;
  const word = doc.textBetween(from, to);

  let suggestions = $state.raw<readonly string[]>();
  void app.api
    .suggestSpellings({ projectId, word })
    .then((found) => (suggestions = found))
    .finally(() => (suggestions ??= []));

  const choices = $derived(
    suggestions && [
      ...suggestions.map((text) => ({ text, language, run: () => replace(text) })),
      { text: 'Add to my words', run: () => app.api.changeOwnWords({ language, add: [word] }) },
      { text: 'Dismiss here', run: () => app.checks.dismiss(row, finding) },
    ],
  );
  const remark = $derived(suggestions ? 'The dictionary has nothing close.' : 'Looking for corrections…');

  function replace(text: string): void {
    // A newer suggestion may have taken the text's place meanwhile.
    if (!view.isDestroyed && view.state.doc.eq(doc)) replaceWord(from, to, text)(view.state, view.dispatch);
  }
</script>

<WordMenu
  title="Spelling of {word}"
  place={view.coordsAtPos(from)}
  {choices}
  remark={suggestions?.length ? undefined : remark}
/>
