<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { useApp } from '../app/context.ts';
  import IconButton from '../controls/IconButton.svelte';
  import { figure } from '../text/format.ts';

  const MOST_SHOWN = 200;

  const { language }: { language: string } = $props();
  const app = useApp();

  let words = $state.raw<readonly string[]>([]);
  let typed = $state('');
  let field: HTMLInputElement;
  const shown = $derived(words.filter((word) => word.toLowerCase().includes(typed.trim().toLowerCase())));

  $effect(() => {
    void app.checks.version;
    const { compare } = new Intl.Collator(language);
    void app.api.listOwnWords({ language }).then((found) => (words = found.sort(compare)));
  });

  async function add(): Promise<void> {
    const add = typed.split(/[\s,;]+/).filter(Boolean);
    typed = '';
    await app.api.changeOwnWords({ language, add });
  }

  function remove(word: string): void {
    field.focus();
    void app.api.changeOwnWords({ language, remove: [word] });
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    void add();
  }
</script>

<section class="stack" aria-label="My words">
  <h3>My words <span class="soft figures">{figure(words.length)}</span></h3>
  <div class="line">
    <input
      class="field"
      aria-label="Find or add words"
      placeholder="Find a word, or paste words to add"
      dir="auto"
      bind:this={field}
      bind:value={typed}
      {onkeydown}
    />
    <button type="button" class="button" disabled={!typed.trim()} onclick={add}>Add</button>
  </div>
  <ul>
    {#each shown.slice(0, MOST_SHOWN) as word (word)}
      <li class="line card">
        <bdi lang={language}>{word}</bdi>
        <IconButton label="Remove {word}" icon={X} compact onclick={() => remove(word)} />
      </li>
    {:else}
      <li class="soft">
        {words.length > 0
          ? 'None of your words has that in it.'
          : 'Words that you add are accepted in every project in this language.'}
      </li>
    {/each}
    {#if shown.length > MOST_SHOWN}<li class="soft">and {figure(shown.length - MOST_SHOWN)} more</li>{/if}
  </ul>
</section>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    max-height: 130px;
    overflow-y: auto;
    gap: 4px;
  }

  .card {
    padding-left: 8px;
    border-radius: var(--radius);
    gap: 0;
  }
</style>
