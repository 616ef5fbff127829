<script lang="ts">
  import { untrack } from 'svelte';
  import type { ProjectView } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import Dialog from '../controls/Dialog.svelte';
  import ProjectMemories from '../memory/ProjectMemories.svelte';
  import type { Choices } from './choices.ts';
  import ProjectChoices from './ProjectChoices.svelte';

  const props: { project: ProjectView } = $props();
  const { id: projectId, name, from, to, memory, suggestions, learning } = untrack(() => props.project);
  const app = useApp();
  let choices = $state<Choices>({ memoryId: memory.id, rulesId: null, suggestions, learning });
  const loaded = app.api.listSentenceRules().then((files) => {
    choices.rulesId = files.find((file) => file.projectIds.includes(projectId))?.id ?? null;
  });

  async function save(): Promise<void> {
    await loaded;
    const { memoryId, rulesId, ...switches } = choices;
    app.close();
    await app.api.chooseSentenceRules({ projectId, rulesId });
    const chosen = memoryId ?? (await app.api.createMemory({ name, from, to })).id;
    await app.api.chooseMemory({ projectId, memoryId: chosen });
    // Last, so that the memory which was left does not learn what was withheld from it.
    if (switches.suggestions !== suggestions || switches.learning !== learning)
      await app.api.setSwitches({ projectId, ...switches });
  }

  async function showMemories(): Promise<void> {
    await save();
    if (app.session) app.open(ProjectMemories, { project: app.session.project });
  }
</script>

<Dialog title="Project settings" onclose={app.close} onsubmit={save}>
  <ProjectChoices pair={{ from, to }} bind:choices />
  {#if choices.memoryId !== memory.id}
    <p class="soft">What you have confirmed so far stays in “{memory.name}”.</p>
  {/if}
  {#snippet buttons()}
    <button type="button" class="button quiet" onclick={showMemories}>Further memories…</button>
    <span class="grow"></span>
    <button type="button" class="button" onclick={app.close}>Cancel</button>
    <button class="button primary">Save</button>
  {/snippet}
</Dialog>
