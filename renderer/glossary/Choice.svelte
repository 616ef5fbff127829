<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    options: Record<Value, string>;
    value: Value;
  }

  let { label, options, value = $bindable() }: Props = $props();
</script>

<label class="labelled grow">
  <span class="label">{label}</span>
  <select class="field" bind:value>
    {#each Object.entries(options) as [option, name] (option)}<option value={option}>{name}</option>{/each}
  </select>
</label>
