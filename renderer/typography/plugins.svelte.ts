import { Plugin } from 'prosemirror-state';
import { Decoration, DecorationSet } from 'prosemirror-view';
import { untrack } from 'svelte';
import type { App } from '../app/app.svelte.ts';
import { kindOf, SPACE } from './spaces.ts';
import { typesetting } from './typesetting.ts';

function visibleSpaces(app: App): Plugin {
  return new Plugin({
    props: {
      decorations({ doc }) {
        if (!untrack(() => app.settings.showSpaces)) return null;
        const spaces = doc.textBetween(0, doc.content.size, '', '\ufffc').matchAll(SPACE);
        const marks = spaces.map(({ 0: space, index }) =>
          Decoration.inline(index, index + 1, { 'data-space': kindOf(space) }),
        );
        return DecorationSet.create(doc, [...marks]);
      },
    },
    view: (view) => ({
      destroy: $effect.root(() => {
        const shown = $derived(app.settings.showSpaces);
        $effect(() => {
          void shown;
          untrack(() => view.updateState(view.state));
        });
      }),
    }),
  });
}

/** For the editor of a target in the open project. */
export function typography(app: App): Plugin[] {
  return [visibleSpaces(app), typesetting(() => (app.settings.typography ? app.punctuation : undefined))];
}
