<script lang="ts">
  interface Props {
    title: string;
    /** At least one, from left to right. No `y` is below 0. */
    points: readonly { readonly x: number; readonly y: number }[];
    /** Put values in words. */
    across: (x: number) => string;
    up: (y: number) => string;
  }

  const { title, points, across, up }: Props = $props();
  const [first, last] = $derived([points[0], points[points.length - 1]]);
  const top = $derived(Math.max(...points.map(({ y }) => y)) || 1);
  const line = $derived(
    points.map(({ x, y }) => `${(x - first.x) / (last.x - first.x || 1)},${1 - y / top}`).join(' '),
  );
</script>

<div
  class="chart soft small figures"
  role="img"
  aria-label="{title}: from {up(first.y)} at {across(first.x)} to {up(last.y)} at {across(last.x)}"
>
  <p class="ends title"><span>{title}</span> <strong>{up(last.y)}</strong></p>
  <p class="ends scale"><span>{up(top)}</span> <span>0</span></p>
  <svg viewBox="0 0 1 1" preserveAspectRatio="none">
    <polygon points="0,1 {line} {points.length > 1 ? 1 : 0},1" />
    <polyline points={line} />
  </svg>
  <p class="ends range"><span>{across(first.x)}</span> <span>{across(last.x)}</span></p>
</div>

<style>
  .chart {
    display: grid;
    grid-template: auto 64px auto / auto minmax(0, 1fr);
    gap: 5px 6px;
  }

  .ends {
    display: flex;
    justify-content: space-between;
  }

  .title {
    grid-column: span 2;
    font-variant-numeric: normal;
  }

  strong {
    color: var(--ink);
    font-weight: 600;
  }

  .scale {
    flex-direction: column;
    text-align: end;
  }

  .scale,
  .range {
    font-size: 11px;
    line-height: 1.1;
  }

  .range {
    grid-column: 2;
  }

  svg {
    width: 100%;
    height: 100%;
    overflow: visible;
    border-bottom: 1px solid var(--line-strong);
  }

  polygon {
    fill: color-mix(in srgb, var(--accent) 10%, transparent);
  }

  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-linejoin: round;
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }
</style>
