<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { useApp } from '../app/context.ts';
  import Dialog from '../controls/Dialog.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import { search } from '../text/search.ts';
  import { MENUS } from './command.ts';
  import { COMMAND_IDS, COMMANDS, keyFor, menuOf } from './commands.ts';
  import { keyLabel } from './keys.ts';
  import PresetChoice from './PresetChoice.svelte';

  /** Keys that are no commands, and so the same in every preset. */
  const TYPING = [
    { title: 'Line break, if the source has one', shortcut: 'Shift+Enter' },
    { title: 'Undo a quotation mark’s change', shortcut: 'Backspace' },
    { title: 'Back to the target', shortcut: 'Escape' },
  ].map((row) => ({ ...row, heading: 'Typing' }));

  /** The most used first, in an order that fills three columns evenly. */
  const { segment, edit, file, view, help, go, tools } = MENUS;
  const HEADINGS = [segment, edit, 'Typing', file, view, help, go, tools];

  const app = useApp();
  let query = $state('');

  const rows = $derived([
    ...COMMAND_IDS.flatMap((id) => {
      const shortcut = keyFor(app, id);
      return shortcut
        ? { title: COMMANDS[id].title.replace('…', ''), shortcut, heading: MENUS[menuOf(id)] }
        : [];
    }),
    ...TYPING,
  ]);
  const found = $derived(search(rows, query, ({ title, shortcut }) => [title, keyLabel(shortcut)]));
  const headings = $derived(HEADINGS.filter((name) => found.some(({ heading }) => heading === name)));
</script>

<Dialog title="Keyboard shortcuts" onclose={app.close}>
  <div class="line head">
    <h2 class="grow">Keyboard shortcuts</h2>
    <input class="field" aria-label="Search shortcuts" placeholder="Search" data-first bind:value={query} />
    <span class="soft">Keys as in</span>
    <div class="preset"><PresetChoice /></div>
    <IconButton label="Close" icon={X} onclick={app.close} />
  </div>
  <!-- The keyboard must be able to scroll it. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="sheet" role="group" aria-label="Shortcuts" tabindex="0">
    <div class="menus">
      {#each headings as name (name)}
        <h3 class="label">{name}</h3>
        <dl>
          {#each found.filter(({ heading }) => heading === name) as { title, shortcut } (title)}
            <div class="line">
              <dt class="grow">{title}</dt>
              <dd class="soft small"><kbd>{keyLabel(shortcut)}</kbd></dd>
            </div>
          {/each}
        </dl>
      {:else}
        <p class="soft" role="status">No shortcut matches “{query}”.</p>
      {/each}
    </div>
  </div>
</Dialog>

<style>
  :global(dialog):has(> .sheet) {
    width: 1140px;
    margin-top: 5vh;
    max-height: none;
  }

  .head {
    padding: 12px 12px 12px 22px;
    border-bottom: 1px solid var(--line);
  }

  h2 {
    font-size: var(--text-large);
  }

  input {
    width: 220px;
    margin-right: 12px;
  }

  .preset {
    width: 120px;
  }

  .sheet {
    max-height: calc(90vh - 56px);
    padding: 14px 22px 6px;
    overflow-y: auto;
    outline-offset: -2px;
  }

  .menus {
    columns: 300px;
    column-gap: 36px;
  }

  h3 {
    margin-bottom: 3px;
    padding-bottom: 3px;
    border-bottom: 1px solid var(--line);
    break-after: avoid;
  }

  dl {
    margin-bottom: 14px;
    break-inside: avoid;

    div {
      padding-block: 1.5px;
    }
  }

  kbd {
    font: inherit;
    white-space: nowrap;
  }
</style>
