<script lang="ts">
  import Keyboard from '../commands/Keyboard.svelte';
  import Editor from '../editor/Editor.svelte';
  import GlossaryScreen from '../glossary/GlossaryScreen.svelte';
  import MemoryScreen from '../memory/MemoryScreen.svelte';
  import Models from '../models/Models.svelte';
  import Projects from '../projects/Projects.svelte';
  import SettingsScreen from '../settings/SettingsScreen.svelte';
  import type { App } from './app.svelte.ts';
  import { provideApp } from './context.ts';
  import DropZone from './DropZone.svelte';
  import NoticeList from './NoticeList.svelte';
  import StatusBar from './StatusBar.svelte';
  import TopBar from './TopBar.svelte';

  const props: { app: App } = $props();
  // svelte-ignore state_referenced_locally
  const app = provideApp(props.app);

  /** A call that nobody else answers for ends here, so no failure goes unseen. */
  function onunhandledrejection(event: PromiseRejectionEvent): void {
    event.preventDefault();
    app.notices.fail(event.reason);
  }

  $effect(() => {
    document.documentElement.dataset.theme = app.settings.theme;
    document.documentElement.style.setProperty('--text-scale', String(app.settings.textSize / 100));
  });
</script>

<svelte:window {onunhandledrejection} onblur={() => app.session?.saver.save()} />
<Keyboard />

<div>
  <TopBar />
  <main>
    {#if app.screen === 'models'}
      <Models />
    {:else if app.screen === 'memory'}
      <MemoryScreen />
    {:else if app.screen === 'glossary'}
      <GlossaryScreen />
    {:else if app.screen === 'settings'}
      <SettingsScreen />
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
