<script lang="ts">
  import type { Settings } from '../../electron/workbench/api.ts';
  import { useApp } from '../app/context.ts';
  import { PRESETS } from './presets.ts';

  const app = useApp();
</script>

<select
  class="field"
  aria-label="Keys as in"
  value={app.settings.keys}
  onchange={(event) => app.api.changeSettings({ keys: event.currentTarget.value as Settings['keys'] })}
>
  {#each Object.entries(PRESETS) as [name, { title }] (name)}<option value={name}>{title}</option>{/each}
</select>
