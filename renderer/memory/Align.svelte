<script lang="ts">
  import type { Side } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import { fileName } from '../text/format.ts';
  import { languageName } from '../text/languages.ts';
  import MemoryDialog from './MemoryDialog.svelte';

  const app = useApp();
  const paths = $state({ source: '', target: '' });

  async function choose(side: Side): Promise<void> {
    paths[side] = (await tulka.chooseToOpen('documents')).at(0) ?? paths[side];
  }
</script>

<MemoryDialog
  title="Align a document with its translation"
  action="Align"
  ready={Boolean(paths.source && paths.target)}
  like={paths.source}
  hint="You review the pairs before any goes in."
  onchosen={(memory) => app.memories.align(memory, { ...paths })}
>
  {#snippet children({ from, to })}
    {#each [['source', 'Original', from], ['target', 'Translation', to]] as const as [side, name, language] (side)}
      <div class="line">
        <div class="grow">
          <p class="label">{name}, in {languageName(language)}</p>
          <p class={['clip', { soft: !paths[side] }]} title={paths[side]}>
            {fileName(paths[side]) || 'No file yet'}
          </p>
        </div>
        <button type="button" class="button" onclick={() => choose(side)}>
          Choose {name.toLowerCase()}…
        </button>
      </div>
    {/each}
  {/snippet}
</MemoryDialog>
