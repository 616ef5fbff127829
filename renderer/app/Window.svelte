<script lang="ts">
  import { COMMAND_IDS, COMMANDS, isAvailable, runCommand } from '../commands/commands.ts';
  import { shortcutOf } from '../commands/keys.ts';
  import Editor from '../editor/Editor.svelte';
  import GlossaryScreen from '../glossary/GlossaryScreen.svelte';
  import MemoryScreen from '../memory/MemoryScreen.svelte';
  import Models from '../models/Models.svelte';
  import Projects from '../projects/Projects.svelte';
  import type { App } from './app.svelte.ts';
  import { provideApp } from './context.ts';
  import DropZone from './DropZone.svelte';
  import NoticeList from './NoticeList.svelte';
  import StatusBar from './StatusBar.svelte';
  import TopBar from './TopBar.svelte';

  const props: { app: App } = $props();
  // svelte-ignore state_referenced_locally
  const app = provideApp(props.app);

  const dialogIsOpen = (): boolean => document.querySelector('dialog[open]') !== null;

  tulka.onMenu((id) => dialogIsOpen() || runCommand(app, id));

  function onkeydowncapture(event: KeyboardEvent): void {
    if (event.isComposing || dialogIsOpen()) return;
    const shortcut = shortcutOf(event);
    const inField = (event.target as Element).closest('[data-own-keys]');
    const id = COMMAND_IDS.find(
      (id) =>
        COMMANDS[id].shortcut === shortcut &&
        isAvailable(app, id) &&
        !(inField && COMMANDS[id].scope === 'segment'),
    );
    if (!id) return;
    event.preventDefault();
    event.stopPropagation();
    // A key that is held down must not confirm unread segments, nor run on after it is let go.
    if (!event.repeat || (COMMANDS[id].repeats && !app.session?.busy)) runCommand(app, id);
  }

  /** A call that nobody else answers for ends here, so no failure goes unseen. */
  function onunhandledrejection(event: PromiseRejectionEvent): void {
    event.preventDefault();
    app.notices.fail(event.reason);
  }

  $effect(() => {
    document.documentElement.dataset.theme = app.settings.theme;
  });
</script>

<svelte:window {onkeydowncapture} {onunhandledrejection} onblur={() => app.session?.saver.save()} />

<div>
  <TopBar />
  <main>
    {#if app.screen === 'models'}
      <Models />
    {:else if app.screen === 'memory'}
      <MemoryScreen />
    {:else if app.screen === 'glossary'}
      <GlossaryScreen />
    {:else if app.screen === 'editor' && app.session}
      {#key app.session}<Editor session={app.session} />{/key}
    {:else}
      <Projects />
    {/if}
  </main>
  <StatusBar />
</div>

{#if app.dialog}
  <app.dialog.component {...app.dialog.props} />
{/if}
<NoticeList />
<DropZone />

<style>
  div {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }
</style>
