<script lang="ts">
  interface Props {
    name: string;
    detail: string;
    current: boolean;
    onclick: () => void;
  }

  const { name, detail, current, onclick }: Props = $props();
</script>

<li>
  <button aria-current={current} {onclick}>
    <strong class="clip">{name}</strong>
    <span class="soft small">{detail}</span>
  </button>
</li>

<style>
  button {
    display: grid;
    width: 100%;
    padding: 7px 10px 7px 16px;
    outline-offset: -2px;

    &:hover {
      background: var(--hover);
    }

    &[aria-current='true'] {
      background: var(--accent-wash);
      box-shadow: inset 3px 0 var(--accent);
    }
  }

  strong {
    font-weight: 550;
  }
</style>
