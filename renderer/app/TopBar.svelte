<script lang="ts">
  import Moon from '@lucide/svelte/icons/moon';
  import Settings from '@lucide/svelte/icons/settings-2';
  import Sun from '@lucide/svelte/icons/sun';
  import { MediaQuery } from 'svelte/reactivity';
  import CommandButton from '../commands/CommandButton.svelte';
  import { COMMANDS, isAvailable, runCommand } from '../commands/commands.ts';
  import IconButton from '../controls/IconButton.svelte';
  import { pairName } from '../text/languages.ts';
  import { useApp } from './context.ts';

  const SCREENS = [
    ['projects', 'Projects'],
    ['editor', 'Editor'],
    ['models', 'Models'],
    ['memory', 'Memory'],
    ['glossary', 'Glossary'],
    ['settings', 'Settings'],
  ] as const;

  const app = useApp();
  const systemIsDark = new MediaQuery('prefers-color-scheme: dark');
  const dark = $derived(
    app.settings.theme === 'system' ? systemIsDark.current : app.settings.theme === 'dark',
  );
  const otherTheme = $derived(dark ? 'theme-light' : 'theme-dark');
  const project = $derived(app.screen === 'editor' ? app.session?.project : undefined);
</script>

<header class="line" data-region>
  <span class="brand">Tulka</span>
  <nav aria-label="Screens">
    {#each SCREENS as [screen, label] (screen)}
      <button
        aria-current={app.screen === screen ? 'page' : undefined}
        disabled={!isAvailable(app, `show-${screen}`)}
        onclick={() => runCommand(app, `show-${screen}`)}
      >
        {label}
      </button>
    {/each}
  </nav>
  <div class="line grow project">
    {#if project}
      <h1 class="clip">{project.name}</h1>
      <span class="soft clip extra">{pairName(project)}</span>
      <IconButton
        label="Project settings"
        icon={Settings}
        compact
        onclick={() => runCommand(app, 'project-settings')}
      />
    {/if}
  </div>
  <CommandButton command="show-commands" label="Commands" look="quiet" />
  <IconButton
    label={COMMANDS[otherTheme].title}
    icon={dark ? Sun : Moon}
    onclick={() => runCommand(app, otherTheme)}
  />
  {#if project}<CommandButton command="export" look="primary" />{/if}
</header>

<style>
  header {
    height: 44px;
    padding: 0 12px 0 16px;
    border-bottom: 1px solid var(--line);
  }

  .brand {
    margin-right: 8px;
    font-size: 15px;
    font-weight: 700;
    letter-spacing: -0.02em;
  }

  nav {
    display: flex;
    align-self: stretch;
  }

  nav button {
    padding: 0 11px;
    outline-offset: -4px;
    color: var(--ink-soft);
    font-weight: 500;

    &:hover:enabled {
      color: var(--ink);
    }

    &[aria-current] {
      box-shadow: inset 0 -2px var(--accent);
      color: var(--ink);
    }
  }

  .project {
    justify-content: center;
    gap: 10px;
  }

  h1 {
    font-size: inherit;
    font-weight: 600;
    letter-spacing: 0;
  }
</style>
