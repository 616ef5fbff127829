<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import type { LanguagePair } from '../../electron/workbench/api.ts';
  import { findLanguages, languageName } from '../text/languages.ts';
  import Combobox from './Combobox.svelte';
  import IconButton from './IconButton.svelte';

  let { pair = $bindable() }: { pair: LanguagePair } = $props();
</script>

{#snippet row(code: string)}
  <span class="clip">{languageName(code)}</span> <span class="soft small code">{code}</span>
{/snippet}

{#snippet side(label: string, end: keyof LanguagePair)}
  <div class="stack grow">
    <span class="label" aria-hidden="true">{label}</span>
    <Combobox
      {label}
      {row}
      chosen={languageName(pair[end])}
      search={findLanguages}
      onpick={(code) => (pair = { ...pair, [end]: code })}
    />
  </div>
{/snippet}

<div class="line">
  {@render side('Source language', 'from')}
  <IconButton
    label="Swap languages"
    icon={ArrowLeftRight}
    onclick={() => (pair = { from: pair.to, to: pair.from })}
  />
  {@render side('Target language', 'to')}
</div>

<style>
  .line {
    align-items: end;
  }

  .stack {
    gap: 0;
  }

  .label {
    margin-bottom: 4px;
  }

  .code {
    flex: none;
  }
</style>
