<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import CheckCheck from '@lucide/svelte/icons/check-check';
  import CircleDashed from '@lucide/svelte/icons/circle-dashed';
  import Database from '@lucide/svelte/icons/database';
  import Lock from '@lucide/svelte/icons/lock';
  import PenLine from '@lucide/svelte/icons/pen-line';
  import Sparkle from '@lucide/svelte/icons/sparkle';
  import { ORIGINS } from '../origins.ts';
  import type { Row } from '../row.svelte.ts';

  const LOOKS = {
    empty: { label: 'Empty', icon: CircleDashed, colour: 'line-strong' },
    machine: { label: 'Suggested', icon: Sparkle, colour: 'machine' },
    memory: { label: 'From the memory', icon: Database, colour: 'accent' },
    draft: { label: 'Draft', icon: PenLine, colour: 'warn' },
    confirmed: { label: 'Confirmed', icon: Check, colour: 'good' },
    reviewed: { label: 'Reviewed', icon: CheckCheck, colour: 'good' },
    locked: { label: 'Locked', icon: Lock, colour: 'ink-soft' },
  };

  const { row }: { row: Row } = $props();
  const look = $derived(LOOKS[row.locked ? 'locked' : (row.waiting?.origin ?? row.status)]);
  const origin = $derived(row.status === 'empty' ? null : row.stored.origin);
  /** A draft that nobody has typed in says where it came from. */
  const Icon = $derived(
    look === LOOKS.draft && (origin === 'memory' || origin === 'machine') ? LOOKS[origin].icon : look.icon,
  );
</script>

<span
  role="img"
  aria-label={look.label}
  title={origin ? `${look.label}, ${ORIGINS[origin]}` : look.label}
  style:color="var(--{look.colour})"
>
  <Icon />
</span>

<style>
  span {
    display: flex;
  }
</style>
