<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { ModelView } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import Confirm from '../controls/Confirm.svelte';
  import IconButton from '../controls/IconButton.svelte';
  import { fileSize } from '../text/format.ts';
  import { pairName } from '../text/languages.ts';

  const PAIRS_SHOWN = 4;

  const { model, suitsProject }: { model: ModelView; suitsProject: boolean } = $props();
  const app = useApp();
  const project = $derived(app.session?.project);
  const inUse = $derived('model' in app.engine && app.engine.model === model.name);
  const more = $derived(model.pairs.length - PAIRS_SHOWN);
  let removing = $state(false);
</script>

<li class="line">
  <div class="grow">
    <h3 class="clip">{model.name}</h3>
    <p class="soft small">
      {model.pairs.slice(0, PAIRS_SHOWN).map(pairName).join(', ') || 'Does not name its languages'}
      {#if more > 0}and {more} more{/if} · {fileSize(model.bytes)}
    </p>
  </div>
  {#if project && inUse}
    <span class="badge" title={project.name}>Used for this project</span>
  {:else if project && (suitsProject || model.pairs.length === 0)}
    <button
      class="button"
      title={project.name}
      onclick={() => app.api.chooseModel({ projectId: project.id, model: model.name })}
    >
      Use for this project
    </button>
  {/if}
  <IconButton label="Remove {model.name}" icon={Trash} onclick={() => (removing = true)} />
  {#if removing}
    <Confirm
      title="Remove {model.name}?"
      action="Remove model"
      onconfirm={() => app.api.removeModel({ name: model.name })}
      onclose={() => (removing = false)}
    >
      This frees {fileSize(model.bytes)}. Your translations stay. To use the model again, you would have to
      download or add it again.
    </Confirm>
  {/if}
</li>

<style>
  li {
    padding: 10px 10px 10px 16px;
  }
</style>
