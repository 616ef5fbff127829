<script lang="ts">
  import { useApp } from '../app/context.ts';
  import Keys from '../controls/Keys.svelte';
  import { COMMANDS, keyFor, runCommand, type CommandId } from './commands.ts';

  interface Props {
    command: CommandId;
    label?: string;
    look?: string;
  }

  const { command, label, look = 'quiet compact' }: Props = $props();
  const app = useApp();
  const shortcut = $derived(keyFor(app, command));
</script>

<button type="button" class="button {look}" onclick={() => runCommand(app, command)}>
  {label ?? COMMANDS[command].title}
  {#if shortcut}<Keys {shortcut} />{/if}
</button>
