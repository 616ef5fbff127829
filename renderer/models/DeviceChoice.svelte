<script lang="ts">
  import { useApp } from '../app/context.ts';

  const DEVICES = [
    ['auto', 'Automatic', 'Tulka chooses for this computer.'],
    ['cpu', 'Processor (CPU)', 'Works on every computer.'],
    ['gpu', 'Graphics card (GPU)', 'Needs one that supports WebGPU.'],
  ] as const;

  const app = useApp();
</script>

<fieldset>
  <legend><h2>Device</h2></legend>
  <div class="line">
    {#each DEVICES as [device, title, detail] (device)}
      <label class="choice grow">
        <input
          type="radio"
          name="device"
          checked={app.settings.device === device}
          onchange={() => app.api.changeSettings({ device })}
        />
        <span><strong>{title}</strong> <span class="soft small">{detail}</span></span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  .line {
    align-items: stretch;
  }
</style>
