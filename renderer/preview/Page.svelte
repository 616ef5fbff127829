<script lang="ts">
  import { untrack } from 'svelte';
  import type { Layout, SegmentView } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import type { Session } from '../editor/session.svelte.ts';
  import { directionOf } from '../text/languages.ts';
  import type { Rendered } from './render.ts';
  import type { Slot } from './slots.ts';

  interface Props {
    session: Session;
    kind: Layout['kind'];
    rendered: Rendered;
    slots: ReadonlyMap<number, readonly Slot[]>;
    documentId: number;
    start: number;
    count: number;
  }

  /** So that a key is on screen in the grid before the page is laid out again. */
  const DELAY_MS = 60;

  const props: Props = $props();
  const { session, kind, rendered, slots, documentId, start, count } = untrack(() => ({ ...props }));
  const { from, to } = session.project;
  const app = useApp();
  /** By segment, the index that it had when the page was laid out. */
  const indexes: Record<number, number | undefined> = {};
  let loaded = $state(false);
  let current: readonly Slot[] = [];

  /** The window's own row may be ahead of what is saved. */
  function show(view: Pick<SegmentView, 'id' | 'source' | 'target' | 'status'>): void {
    const { source, target, status } = view.id === session.row?.id ? session.row : view;
    const translated = status !== 'empty';
    for (const slot of slots.get(indexes[view.id] ?? -1) ?? [])
      slot.show(translated ? target : source, translated ? to : from, translated);
  }

  function follow(): void {
    const index = indexes[session.row?.id ?? -1];
    for (const { element } of current) element.removeAttribute('aria-current');
    current = slots.get(index ?? -1) ?? [];
    for (const { element } of current) element.setAttribute('aria-current', 'true');
    current.at(0)?.element.scrollIntoView({ block: 'nearest' });
  }

  void app.api.listSegments({ documentId, start, count }).then((views) => {
    for (const view of views) {
      indexes[view.id] = view.index;
      show(view);
    }
    loaded = true;
  });

  $effect(() =>
    app.listen((event) => {
      const segmentIds =
        event.type === 'segments' ? [...new Set(event.segmentIds)].filter((id) => id in indexes) : [];
      if (segmentIds.length > 0)
        void app.api.getSegments({ segmentIds }).then((views) => views.forEach(show));
    }),
  );

  $effect(() => {
    const { row } = session;
    if (!row || !loaded) return;
    void [row.target, row.status];
    setTimeout(() => {
      show(row);
      follow();
    }, DELAY_MS);
  });

  function mount(host: HTMLElement): void {
    const root = host.attachShadow({ mode: 'open' });
    root.adoptedStyleSheets = rendered.styles;
    root.append(rendered.page);
    root.addEventListener('click', ({ target }) => {
      const index = (target as Element).closest<HTMLElement>('tulka-segment')?.dataset.index;
      if (index && getSelection()?.type !== 'Range')
        session.run(() => session.goTo({ documentId, index: Number(index) }));
    });
  }
</script>

<!-- A document's styles can reach its host, but not this frame, which holds in all that it paints. -->
<div class={['frame', kind]}>
  <div data-kind={kind} dir={kind === 'docx' ? 'ltr' : directionOf(to)} {@attach mount}></div>
</div>

<style>
  .frame {
    min-width: fit-content;
    min-height: 100%;
    contain: paint;
    font-size: var(--text-segment);
    line-height: 1.5;
    overflow-wrap: anywhere;
    user-select: text;
  }

  /* These choose their colours for white paper. */
  .docx,
  .html {
    background: white;
    color: black;
    color-scheme: light;
    line-height: normal;
  }
</style>
