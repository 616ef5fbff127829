<script lang="ts">
  import { shortcutOf } from '../commands/keys.ts';
  import { directionOf } from '../text/languages.ts';
  import { HELD_KEYS } from './prose/held-keys.ts';
  import type { Session } from './session.svelte.ts';

  const { session }: { session: Session } = $props();

  let field: HTMLTextAreaElement;
  let composition: PromiseWithResolvers<void> | undefined;

  function handOn(): void {
    const text = field.value;
    field.value = '';
    if (text) session.run(text);
    composition?.resolve();
    composition = undefined;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing) return;
    const shortcut = shortcutOf(event);
    const isMirrored = directionOf(session.project.to) === 'rtl';
    const command = HELD_KEYS.get(
      isMirrored ? shortcut.replace(/Left|Right/, (side) => (side === 'Left' ? 'Right' : 'Left')) : shortcut,
    );
    if (command) session.run(() => session.editor?.apply(command));
    if (command || event.key === 'Enter' || event.key === 'Tab') event.preventDefault();
  }

  $effect(() => {
    const owner = session;
    owner.catcher = {
      focus: () => field.focus({ preventScroll: true }),
      composed: async () => composition?.promise,
    };
    return () => {
      owner.catcher = undefined;
      composition?.resolve();
    };
  });
</script>

<textarea
  bind:this={field}
  class="unseen"
  tabindex="-1"
  aria-label="Moving"
  spellcheck="false"
  {onkeydown}
  oninput={() => composition ?? handOn()}
  oncompositionstart={() => (composition = Promise.withResolvers())}
  oncompositionend={handOn}></textarea>
