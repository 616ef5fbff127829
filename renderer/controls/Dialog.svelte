<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** Called however the dialog is dismissed. The owner then removes it. */
    onclose: () => void;
    children: Snippet;
    /** With no buttons the dialog is bare: no visible title and no padding. */
    buttons?: Snippet;
    onsubmit?: () => void;
    wide?: boolean;
  }

  const { title, onclose, children, buttons, onsubmit, wide = false }: Props = $props();

  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    // A form that scrolls would take the keyboard itself.
    if (document.activeElement instanceof HTMLFormElement)
      dialog.querySelector<HTMLElement>(':enabled')?.focus();
    dialog.querySelector<HTMLElement>('[data-first]')?.focus();
    return () => {
      dialog.close();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    };
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    onsubmit?.();
  }

  /** Enter in a drop-down list answers the dialog, as it does in a text field. Space opens the list. */
  function onkeydown(event: KeyboardEvent): void {
    const { key, target } = event;
    if (key !== 'Enter' || event.ctrlKey || event.metaKey || !(target instanceof HTMLSelectElement)) return;
    event.preventDefault();
    target.form?.querySelector<HTMLElement>('button.primary:not([type=button])')?.click();
  }
</script>

<dialog
  aria-label={title}
  closedby="any"
  class={{ bare: !buttons, wide }}
  oncancel={onclose}
  {onkeydown}
  {@attach show}
>
  {#if buttons}
    <form class="stack" onsubmit={submit}>
      <h2>{title}</h2>
      {@render children()}
      <div class="line">{@render buttons()}</div>
    </form>
  {:else}
    {@render children()}
  {/if}
</dialog>

<style>
  dialog {
    width: 520px;
    max-height: 86vh;
    margin: 9vh auto auto;
    padding: 22px;
    overflow: visible;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius-large);
    background: var(--raised);
    box-shadow: var(--shadow);
    color: inherit;
    overflow-wrap: anywhere;
  }

  .wide {
    width: 760px;
  }

  .bare {
    padding: 0;
  }

  dialog::backdrop {
    background: var(--scrim);
  }

  form {
    max-height: calc(86vh - 44px);
    margin: -4px;
    padding: 4px;
    overflow-y: auto;
    scroll-padding-bottom: 56px;
    gap: 16px;
  }

  h2 {
    font-size: var(--text-large);
  }

  .line {
    position: sticky;
    bottom: -4px;
    justify-content: end;
    margin: -4px;
    padding: 8px 4px 4px;
    background: var(--raised);
  }
</style>
