<!-- Runs the commands that keys and native menus ask for, and keeps those menus up to date. -->
<script lang="ts">
  import { useApp } from '../app/context.ts';
  import { COMMAND_IDS, COMMANDS, isAvailable, keyFor, runCommand, type CommandId } from './commands.ts';
  import { shortcutOf } from './keys.ts';
  import { menusOf, type Holder } from './menus.ts';

  const app = useApp();

  function findHolder(): Holder {
    if (document.querySelector('dialog[open]')) return 'dialog';
    return document.activeElement?.closest('[data-own-keys], input.field') ? 'field' : undefined;
  }

  let holder = $state<Holder>();
  // The focus also moves while Svelte is drawing, when no state may change.
  const noteHolder = (): void => queueMicrotask(() => (holder = findHolder()));

  /** As text, so that the bar is made anew only when it differs, and not at each move of the cursor. */
  const menus = $derived(JSON.stringify(menusOf(app, holder)));
  $effect(() => tulka.setMenus(JSON.parse(menus)));
  tulka.onMenu((id) => findHolder() === 'dialog' || runCommand(app, id as CommandId));

  const byKey = $derived(new Map(COMMAND_IDS.map((id) => [keyFor(app, id), id])));

  function onkeydowncapture(event: KeyboardEvent): void {
    const shortcut = shortcutOf(event);
    const id = byKey.get(shortcut);
    if (!id || event.isComposing || !isAvailable(app, id)) return;
    const held = findHolder();
    const command = COMMANDS[id];
    if (held === 'dialog' || (held && command.scope === 'segment')) return;
    if ('when' in command && app.session && !command.when?.(app.session)) return;
    // Buttons and lists need this key. The unseen field has the keyboard between two segments.
    const isTyping = (event.target as Element).matches('.ProseMirror, textarea.unseen');
    if (shortcut === 'Enter' && !isTyping) return;
    event.preventDefault();
    event.stopPropagation();
    // A key that is held down must not confirm unread segments, nor run on after it is let go.
    if (!event.repeat || (command.repeats && !app.session?.busy)) runCommand(app, id);
  }

  /** An Escape that nothing else wanted leads back to the target. */
  function onkeydown({ key, defaultPrevented, isComposing }: KeyboardEvent): void {
    if (key === 'Escape' && !defaultPrevented && !isComposing && !findHolder() && !app.session?.busy)
      app.session?.editor?.focus();
  }
</script>

<svelte:window {onkeydowncapture} {onkeydown} onfocusin={noteHolder} onfocusout={noteHolder} />
