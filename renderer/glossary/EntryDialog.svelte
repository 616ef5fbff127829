<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { LanguagePair } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import Callout from '../controls/Callout.svelte';
  import Dialog from '../controls/Dialog.svelte';
  import { messageOf } from '../text/format.ts';
  import { languageName } from '../text/languages.ts';
  import Choice from './Choice.svelte';
  import { closeDialog } from './close.ts';
  import type { Draft } from './draft.ts';
  import { CASE_RULES, KINDS } from './fields.ts';

  interface Props {
    title: string;
    action: string;
    pair: LanguagePair;
    draft: Draft;
    /** If it rejects, the dialog stays open and says why. */
    onsave: () => Promise<void>;
    /** The field that has the keyboard at first. */
    first?: keyof Draft;
    above?: Snippet;
    beside?: Snippet;
  }

  let { title, action, pair, draft = $bindable(), onsave, first, above, beside }: Props = $props();
  const app = useApp();
  let problem = $state('');
  let saving = false;

  const onclose = (): void => closeDialog(app);

  async function onsubmit(): Promise<void> {
    if (saving) return;
    saving = true;
    try {
      await onsave();
      // Selecting the word kept the suggestion as it was. Now it is to follow the entry.
      if (app.session?.row) app.session.row.held = undefined;
      onclose();
    } catch (error) {
      problem = messageOf(error);
    } finally {
      saving = false;
    }
  }
</script>

{#snippet text(
  name: Exclude<keyof Draft, 'kind' | 'caseRule'>,
  label: string,
  lang?: string,
  placeholder?: string,
)}
  <label class="labelled">
    <span class="label">{label}</span>
    <input
      class="field"
      dir="auto"
      {lang}
      {placeholder}
      spellcheck="false"
      data-first={name === first ? '' : undefined}
      bind:value={draft[name]}
    />
  </label>
{/snippet}

<Dialog {title} wide {onclose} {onsubmit}>
  {@render above?.()}
  <div class="fields">
    {@render text('source', `Source (${languageName(pair.from)})`, pair.from)}
    {@render text(
      'equivalents',
      `Equivalents (${languageName(pair.to)})`,
      pair.to,
      'Preferred first; part them with semicolons',
    )}
    <Choice label="Kind" options={KINDS} bind:value={draft.kind} />
    {@render text('forbidden', 'Forbidden translations', pair.to)}
    {@render text('sourceForms', 'Source forms', pair.from, 'Only irregular ones, such as “mice”')}
    {@render text('targetForms', 'Target forms', pair.to)}
    <Choice label="Letter case" options={CASE_RULES} bind:value={draft.caseRule} />
    {@render text('note', 'Note')}
  </div>
  {#if problem}<Callout failed>{problem}</Callout>{/if}
  {#snippet buttons()}
    <span class="line grow">{@render beside?.()}</span>
    <button type="button" class="button" onclick={onclose}>Cancel</button>
    <button class="button primary">{action}</button>
  {/snippet}
</Dialog>

<style>
  .fields {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 12px 16px;
  }
</style>
