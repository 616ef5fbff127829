<script lang="ts">
  import { flushSync } from 'svelte';
  import { useApp } from '../app/context.ts';
  import { recall, remember } from '../app/remembered.ts';
  import Combobox from '../controls/Combobox.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import Keys from '../controls/Keys.svelte';
  import { search } from '../text/search.ts';
  import { MENUS } from './command.ts';
  import { COMMAND_IDS, COMMANDS, isAvailable, keyFor, menuOf, runCommand } from './commands.ts';

  interface Choice {
    readonly title: string;
    readonly menu?: string;
    readonly shortcut?: string;
    run(): void;
  }

  const RECENT = 5;

  const app = useApp();
  const recent = (recall('commands') ?? []).filter((id) => id in COMMANDS);
  const session = $derived(app.screen === 'editor' ? app.session : undefined);

  function find(query: string): Choice[] {
    const number = /^\s*\d+\s*$/.test(query) ? Number(query) : 0;
    if (session?.outline.atNumber(number)) {
      return [{ title: `Go to segment ${number}`, run: () => session.run(() => session.goToNumber(number)) }];
    }
    const commands = [...new Set([...recent, ...COMMAND_IDS])]
      .filter((id) => id !== 'show-commands' && isAvailable(app, id))
      .map((id) => ({
        title: COMMANDS[id].title,
        menu: MENUS[menuOf(id)],
        shortcut: keyFor(app, id),
        run() {
          remember('commands', [...new Set([id, ...recent])].slice(0, RECENT));
          runCommand(app, id);
        },
      }));
    const projects = app.projects.map(({ id, name }) => ({
      title: `Open project ${name}`,
      run: () => app.openProject(id),
    }));
    return search<Choice>([...commands, ...projects], query, ({ title, menu }) => [`${title} ${menu ?? ''}`]);
  }

  function pick(choice: Choice): void {
    flushSync(app.close);
    choice.run();
  }
</script>

<Dialog title="Commands" onclose={app.close}>
  <Combobox label="Search commands" search={find} onpick={pick}>
    {#snippet row({ title, menu, shortcut })}
      <span class="clip grow">{title}</span>
      {#if shortcut}<span class="soft line"><Keys {shortcut} /></span>{/if}
      <span class="soft small menu">{menu}</span>
    {/snippet}
  </Combobox>
  {#if session}<p class="soft small">Type a number to go to that segment.</p>{/if}
</Dialog>

<style>
  .menu {
    width: 54px;
    text-align: end;
  }

  p {
    padding: 8px 12px;
    border-top: 1px solid var(--line-strong);
  }
</style>
