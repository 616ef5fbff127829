<script lang="ts">
  import { flushSync } from 'svelte';
  import { useApp } from '../app/context.ts';
  import Combobox from '../controls/Combobox.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import Keys from '../controls/Keys.svelte';
  import { search } from '../text/search.ts';
  import { COMMAND_IDS, COMMANDS, isAvailable, runCommand } from './commands.ts';

  interface Choice {
    readonly title: string;
    readonly shortcut?: string;
    run(): void;
  }

  const app = useApp();
  const session = $derived(app.screen === 'editor' ? app.session : undefined);

  function find(query: string): Choice[] {
    const number = /^\s*\d+\s*$/.test(query) ? Number(query) : 0;
    if (session?.outline.atNumber(number)) {
      return [{ title: `Go to segment ${number}`, run: () => session.run(() => session.goToNumber(number)) }];
    }
    const commands = COMMAND_IDS.filter((id) => id !== 'show-shortcuts' && isAvailable(app, id)).map(
      (id) => ({
        ...COMMANDS[id],
        run: () => runCommand(app, id),
      }),
    );
    const projects = app.projects.map(({ id, name }) => ({
      title: `Open project ${name}`,
      run: () => app.openProject(id),
    }));
    return search([...commands, ...projects], query, ({ title }) => [title]);
  }

  function close(): void {
    app.dialog = undefined;
  }

  function pick(choice: Choice): void {
    flushSync(close);
    choice.run();
  }
</script>

<Dialog title="Commands" onclose={close}>
  <Combobox label="Search commands" search={find} onpick={pick}>
    {#snippet row({ title, shortcut })}
      <span class="clip">{title}</span>
      {#if shortcut}<span class="soft line"><Keys {shortcut} /></span>{/if}
    {/snippet}
  </Combobox>
  {#if session}<p class="soft small">Type a number to go to that segment.</p>{/if}
</Dialog>

<style>
  p {
    padding: 8px 12px;
    border-top: 1px solid var(--line-strong);
  }
</style>
