<script lang="ts">
  import JobProgress from '../app/JobProgress.svelte';
  import Callout from '../controls/Callout.svelte';
  import type { Task } from './task.svelte.ts';

  const { task }: { task: Task } = $props();
</script>

{#if task.failure}<Callout failed>{task.failure}</Callout>{/if}
{#if task.job}<JobProgress job={task.job} />{/if}
