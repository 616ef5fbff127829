<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import Database from '@lucide/svelte/icons/database';
  import Lock from '@lucide/svelte/icons/lock';
  import PenLine from '@lucide/svelte/icons/pen-line';
  import Sparkle from '@lucide/svelte/icons/sparkle';
  import type { Row } from '../row.svelte.ts';

  const LOOKS = {
    empty: { label: 'Empty', icon: CircleDashed, colour: 'line-strong' },
    machine: { label: 'Suggested', icon: Sparkle, colour: 'machine' },
    memory: { label: 'From the memory', icon: Database, colour: 'accent' },
    draft: { label: 'Draft', icon: PenLine, colour: 'warn' },
    confirmed: { label: 'Confirmed', icon: Check, colour: 'good' },
    locked: { label: 'Locked', icon: Lock, colour: 'ink-soft' },
  };

  const { row }: { row: Row } = $props();
  const look = $derived(LOOKS[row.locked ? 'locked' : (row.waiting?.origin ?? row.status)]);
</script>

<span role="img" aria-label={look.label} title={look.label} style:color="var(--{look.colour})">
  <look.icon />
</span>

<style>
  span {
    display: flex;
    justify-content: center;
    padding-top: 4px;
  }
</style>
