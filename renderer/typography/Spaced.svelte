<!-- Text whose white space is marked, if the translator has asked to see it. -->
<script lang="ts">
  import { useApp } from '../app/context.ts';
  import { kindOf, SPACE } from './spaces.ts';

  const { text }: { text: string } = $props();
  const app = useApp();
</script>

{#each app.settings.showSpaces ? text.split(SPACE) : [text] as part, at (at)}
  {#if at % 2}<span data-space={kindOf(part)}>{part}</span>{:else}{part}{/if}
{/each}
