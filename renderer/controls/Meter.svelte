<script lang="ts">
  interface Props {
    label: string;
    /** From 0 to 1. */
    share: number;
    tone?: 'accent' | 'good';
  }

  const { label, share, tone = 'accent' }: Props = $props();
</script>

<progress aria-label={label} value={share} style:color="var(--{tone})"></progress>

<style>
  progress {
    flex: none;
    width: var(--width, 100%);
    height: 5px;
    overflow: hidden;
    border-radius: 3px;
    appearance: none;
  }

  progress::-webkit-progress-bar {
    background: color-mix(in srgb, var(--line-strong) 60%, transparent);
  }

  progress::-webkit-progress-value {
    background: currentColor;
  }
</style>
