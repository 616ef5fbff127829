<script lang="ts">
  import type {
    ColumnMapping,
    ColumnRole,
    GlossaryPreview,
    LanguagePair,
  } from '../../electron/workbench/api.ts';
  import { languageName } from '../text/languages.ts';

  interface Props {
    sheet: GlossaryPreview['sheets'][number];
    mapping: ColumnMapping;
    pair: LanguagePair;
    onchange: (mapping: ColumnMapping) => void;
  }

  const { sheet, mapping, pair, onchange }: Props = $props();

  const DETAILS = {
    note: 'Note',
    kind: 'Kind',
    forbidden: 'Forbidden',
    status: 'Status',
    sourceForms: 'Source forms',
    targetForms: 'Target forms',
    caseSensitive: 'Case-sensitive',
  };

  const options = $derived({
    other: 'Leave out',
    source: `Source: ${languageName(pair.from)}`,
    target: `Target: ${languageName(pair.to)}`,
    ...(!sheet.isTermbase && DETAILS),
  });
  const width = $derived(Math.max(0, ...sheet.sample.map(({ cells }) => cells.length)));
  const roles = $derived(Array.from({ length: width }, (_, column) => mapping.roles[column] ?? 'other'));

  /** A table has one source, so the column that was it takes this one's place. */
  function assign(column: number, role: ColumnRole): void {
    const swaps = role === 'source' && !sheet.isTermbase;
    const next = roles.map((held) => (swaps && held === 'source' ? roles[column] : held));
    onchange({ ...mapping, roles: next.with(column, role) });
  }
</script>

<!-- The keyboard must be able to scroll it. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="card" role="group" aria-label="The top of the file" tabindex="0">
  <table>
    <thead>
      <tr>
        <th><span class="unseen">Row</span></th>
        {#each roles as role, column (column)}
          <th>
            <select
              class={['field', { soft: role === 'other' }]}
              aria-label="Column {column + 1}"
              value={role}
              onchange={(event) => assign(column, event.currentTarget.value as ColumnRole)}
            >
              {#each Object.entries(options) as [value, name] (value)}<option {value}>{name}</option>{/each}
            </select>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each sheet.sample as { number, cells } (number)}
        <tr class={{ passed: number < mapping.firstRow }}>
          <td class="soft small figures">{number}</td>
          {#each roles as role, column (column)}
            <td class={['clip', { soft: role === 'other' }]} dir="auto">{cells[column]}</td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</div>
{#if !sheet.isTermbase}
  <label class="line">
    Entries start in row
    <input
      class="field"
      type="number"
      min="1"
      required
      value={mapping.firstRow}
      oninput={({ currentTarget: field }) =>
        field.validity.valid && onchange({ ...mapping, firstRow: field.valueAsNumber })}
    />
  </label>
{/if}

<style>
  .card {
    position: relative;
    max-height: 340px;
    overflow: auto;
    border-radius: var(--radius);
  }

  table {
    min-width: 100%;
    border-spacing: 0;
  }

  thead {
    position: sticky;
    top: 0;
    background: var(--paper);
  }

  th {
    padding: 6px 4px;
    font-weight: 500;
  }

  select {
    min-width: 150px;
  }

  td {
    max-width: 150px;
    padding: 3px 4px 3px 14px;
    border-top: 1px solid var(--line);

    &:first-child {
      width: 1%;
      padding-left: 8px;
      text-align: end;
    }
  }

  .passed {
    background: var(--canvas);
    color: var(--ink-soft);
    font-style: italic;
  }

  input {
    width: 72px;
  }
</style>
