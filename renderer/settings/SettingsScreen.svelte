<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Settings } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import SpellingSettings from '../checks/SpellingSettings.svelte';
  import CommandButton from '../commands/CommandButton.svelte';
  import PresetChoice from '../commands/PresetChoice.svelte';
  import Spaced from '../typography/Spaced.svelte';
  import { TEXT_SIZES } from './text-size.ts';

  const THEMES: Record<Settings['theme'], string> = { system: 'As the system', light: 'Light', dark: 'Dark' };
  const SAMPLE = '«\u00a0Le train part à 8\u00a0h\u00a030, n’est-ce pas\u00a0?\u00a0»';

  const app = useApp();
  const { settings } = $derived(app);
  const change = (changes: Partial<Settings>): void => void app.api.changeSettings(changes);
</script>

{#snippet row(title: string, detail: string, control: Snippet<[string]>)}
  <li class="line">
    <div class="grow">
      <h3>{title}</h3>
      <p class="soft small">{detail}</p>
    </div>
    <div class="line control">{@render control(title)}</div>
  </li>
{/snippet}

{#snippet author(label: string)}
  <!-- Saved at each key, so that quitting from inside the field loses nothing. -->
  <input
    class="field"
    aria-label={label}
    maxlength="100"
    placeholder="Your user name"
    spellcheck="false"
    {@attach (field) => void (field === document.activeElement || (field.value = settings.author))}
    oninput={(event) => change({ author: event.currentTarget.value })}
  />
{/snippet}

{#snippet keys()}
  <CommandButton command="show-shortcuts" label="Show" look="quiet" />
  <PresetChoice />
{/snippet}

{#snippet typography(label: string)}
  <input
    type="checkbox"
    aria-label={label}
    bind:checked={() => settings.typography, (typography) => change({ typography })}
  />
{/snippet}

{#snippet completion(label: string)}
  <input
    type="checkbox"
    aria-label={label}
    bind:checked={() => settings.completion, (completion) => change({ completion })}
  />
{/snippet}

{#snippet theme(label: string)}
  <select class="field" aria-label={label} bind:value={() => settings.theme, (theme) => change({ theme })}>
    {#each Object.entries(THEMES) as [name, title] (name)}<option value={name}>{title}</option>{/each}
  </select>
{/snippet}

{#snippet size(label: string)}
  <select
    class="field"
    aria-label={label}
    bind:value={() => settings.textSize, (textSize) => change({ textSize })}
  >
    {#each TEXT_SIZES as share (share)}<option value={share}>{share}%</option>{/each}
  </select>
{/snippet}

{#snippet spaces(label: string)}
  <input
    type="checkbox"
    aria-label={label}
    bind:checked={() => settings.showSpaces, (showSpaces) => change({ showSpaces })}
  />
{/snippet}

<div class="page stack">
  <h1>Settings</h1>
  <section class="stack" aria-labelledby="working">
    <h2 id="working">Working</h2>
    <ul class="card">
      {@render row(
        'Your name',
        'Written with your memory entries, and so into the TMX files that you export.',
        author,
      )}
      {@render row('Keys', 'Keep the shortcuts that your hands know from another tool.', keys)}
      {@render row(
        'Complete the sentence as I type',
        'The model goes on from your words. Tab takes a word.',
        completion,
      )}
      {@render row(
        'Quotation marks and spacing',
        'Straight marks become the target language’s as you type. Backspace gives the plain one back.',
        typography,
      )}
    </ul>
  </section>
  <section class="stack" aria-labelledby="look">
    <h2 id="look">Appearance</h2>
    <ul class="card">
      {@render row('Theme', 'The colours of the window.', theme)}
      {@render row('Font size', 'Of sources, targets and matches.', size)}
      {@render row('Show white space', 'Marks spaces, non-breaking spaces, tabs and line breaks.', spaces)}
      <li class="segment" lang="fr">
        <Spaced text={SAMPLE} />
      </li>
    </ul>
  </section>
  <section class="stack" aria-labelledby="spelling">
    <h2 id="spelling">Spelling</h2>
    <div class="card stack spelling"><SpellingSettings /></div>
  </section>
</div>

<style>
  li {
    padding: 10px 16px;
    gap: 24px;
  }

  .spelling {
    padding: 14px 16px;
    gap: 16px;
  }

  .control {
    flex: none;
    justify-content: end;
    width: 230px;
  }

  [type='checkbox'] {
    width: 16px;
    height: 16px;
  }
</style>
