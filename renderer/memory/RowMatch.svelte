<script lang="ts">
  const { segmentId }: { segmentId: number } = $props();
</script>

<span data-segment={segmentId}></span>
