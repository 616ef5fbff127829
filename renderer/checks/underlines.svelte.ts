import type { Node } from 'prosemirror-model';
import { Plugin, PluginKey, type EditorState } from 'prosemirror-state';
import { Decoration, DecorationSet, type EditorView } from 'prosemirror-view';
import { untrack } from 'svelte';
import type { Finding } from '../../electron/workbench/api.ts';
import type { App } from '../app/app.svelte.ts';
import { toSegment } from '../editor/prose/schema.ts';
import type { Row } from '../editor/row.svelte.ts';
import { sameRuns } from '../editor/runs.ts';
import SpellingMenu from './SpellingMenu.svelte';
import './underlines.css';

interface Underlines {
  readonly all: DecorationSet;
  /** Whether the caret is where typing left it, so that the word before it may be unfinished. */
  readonly typing: boolean;
}

const key = new PluginKey<Underlines>('underlines');

/** The position of the character at an offset of the plain text. */
function positionOf(doc: Node, offset: number): number {
  let position = offset;
  doc.forEach((node, start) => void (!node.isText && start <= position && position++));
  return position;
}

function decorate(doc: Node, findings: readonly Finding[]): DecorationSet {
  const decorations = findings.flatMap((finding) =>
    finding.spans.map(({ start, end }) => {
      const look = { class: finding.check === 'spelling' ? 'misspelt' : 'flagged', title: finding.message };
      return Decoration.inline(positionOf(doc, start), positionOf(doc, end - 1) + 1, look, { finding });
    }),
  );
  return DecorationSet.create(doc, decorations);
}

function misspellings(state: EditorState): Decoration[] {
  const found = key
    .getState(state)
    ?.all.find(undefined, undefined, ({ finding }) => finding.check === 'spelling');
  return found?.sort((a, b) => a.from - b.from) ?? [];
}

function openMenu(app: App, row: Row, view: EditorView, { from, to, spec }: Decoration): void {
  app.open(SpellingMenu, { row, view, from, to, finding: spec.finding });
}

/** Offers corrections for the misspelt word at the caret, or else the next one. False if there is none. */
export function correctNext(app: App, row: Row, view: EditorView): boolean {
  const all = misspellings(view.state);
  const next = all.find(({ to }) => to >= view.state.selection.from) ?? all.at(0);
  if (next) openMenu(app, row, view, next);
  return next !== undefined;
}

/** Underlines misspelt words, and the places of other findings, in the target that is being edited. */
export function underlines(app: App, row: Row): Plugin {
  const { checks } = app;
  return new Plugin<Underlines>({
    key,
    state: {
      init: () => ({ all: DecorationSet.empty, typing: false }),
      apply(tr, { all, typing }, before) {
        const findings: readonly Finding[] | undefined = tr.getMeta(key);
        if (findings) return { all: decorate(tr.doc, findings), typing };
        if (!tr.docChanged) return { all, typing: typing && tr.selection.eq(before.selection) };
        const moved = all.map(tr.mapping, tr.doc);
        return { all: moved.remove(moved.find(tr.selection.head, tr.selection.head)), typing: true };
      },
    },
    props: {
      decorations(state) {
        const { all, typing } = key.getState(state) as Underlines;
        return typing ? all.remove(all.find(state.selection.head, state.selection.head)) : all;
      },
      handleDOMEvents: {
        contextmenu(view, event) {
          const at = view.posAtCoords({ left: event.clientX, top: event.clientY })?.pos ?? -1;
          const word = misspellings(view.state).find(({ from, to }) => from <= at && at <= to);
          if (!word) return false;
          event.preventDefault();
          // Where this event comes with the press, the release would count as a click outside the menu.
          if (event.buttons === 0) openMenu(app, row, view, word);
          else addEventListener('mouseup', () => openMenu(app, row, view, word), { once: true });
          return true;
        },
      },
    },
    view(view) {
      checks.view = view;
      const stop = $effect.root(() => {
        $effect(() => {
          const [checked, findings] = [checks.of(row), checks.open(row)];
          // Redrawing would break off an input method's word.
          if (!checked || view.composing || !sameRuns(checked.target, toSegment(view.state.doc.content)))
            return;
          untrack(() => view.dispatch(view.state.tr.setMeta(key, findings)));
        });
      });
      return {
        destroy() {
          stop();
          if (checks.view === view) checks.view = undefined;
        },
      };
    },
  });
}
