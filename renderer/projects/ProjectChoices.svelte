<script lang="ts">
  import type { LanguagePair } from '../../electron/workbench/api.ts';
  import MemoryPicker from '../memory/MemoryPicker.svelte';
  import RulesPicker from '../segmentation/RulesPicker.svelte';
  import type { Choices } from './choices.ts';

  let { pair, choices = $bindable() }: { pair: LanguagePair; choices: Choices } = $props();
</script>

<MemoryPicker {pair} bind:memoryId={choices.memoryId}>
  Projects that share a memory share its matches and what is learnt from it.
</MemoryPicker>
<RulesPicker bind:rulesId={choices.rulesId} />
<div class="stack">
  <label class="tick">
    <input type="checkbox" bind:checked={choices.suggestions} />
    <span>
      Machine suggestions
      <span class="soft small">Turn off if the client forbids them. No model then sees this text.</span>
    </span>
  </label>
  <label class="tick">
    <input
      type="checkbox"
      disabled={!choices.suggestions}
      bind:checked={() => choices.suggestions && choices.learning, (on) => (choices.learning = on)}
    />
    <span>
      Learn as I confirm
      <span class="soft small">Later suggestions follow your wording and your terms.</span>
    </span>
  </label>
</div>
