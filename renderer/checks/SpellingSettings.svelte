<script lang="ts">
  import { untrack } from 'svelte';
  import { useApp } from '../app/context.ts';
  import { lastPair } from '../app/remembered.ts';
  import { findLanguages, languageName } from '../text/languages.ts';
  import Dictionaries from './Dictionaries.svelte';
  import OwnWords from './OwnWords.svelte';

  const app = useApp();
  const first = untrack(() => app.session?.project.to ?? lastPair().to);
  const languages = [...new Set([first, ...findLanguages('')])];
  let language = $state(first);
</script>

<label class="labelled">
  <span class="label">Language</span>
  <select class="field" bind:value={language}>
    {#each languages as code (code)}<option value={code}>{languageName(code)}</option>{/each}
  </select>
</label>
<Dictionaries {language} />
<OwnWords {language} />
