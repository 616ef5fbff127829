import { expect, test } from 'vitest';
import { eventually, fileWith, sitDown } from '../e2e/support/translator.ts';
import { realModel } from '../support/real-models.ts';

// It needs the built app and a display, as tests/e2e does.

const SOURCES = ['Click the spreadsheet to open it.', 'You can print each spreadsheet on a separate page.'];
const TERM = 'Arbeitsmappe';
/** A longer word that starts with it would be another term. */
const AS_A_WORD = new RegExp(`\\b${TERM}\\b`);

/** Presses Ctrl+Enter at the very moment that the text of the second segment's editor is rewritten. */
function confirmOnRewrite(before: string) {
  const observer = new MutationObserver(() => {
    const editor = document.querySelector('[aria-label="Target of segment 2"]');
    if (!editor?.textContent || editor.textContent === before) return;
    observer.disconnect();
    const key = navigator.platform.startsWith('Mac') ? 'metaKey' : 'ctrlKey';
    editor.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', [key]: true, bubbles: true }));
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}

test('with T5-small, a term that is corrected once is used in a later, different sentence', async () => {
  const model = await realModel('t5-small');
  const app = await sitDown();
  app.page.setDefaultTimeout(120_000);
  await app.addModel(model);
  await app.page.getByText('t5-small is installed').waitFor();
  await app.startProject(fileWith('Help.txt', SOURCES.join('\n\n')));
  await app.row(2).getByRole('img', { name: 'Suggested' }).waitFor();
  const before = await app.targetText(2);
  expect(before).not.toMatch(AS_A_WORD);

  await app.page.evaluate(confirmOnRewrite, before);
  await app.retype(1, `Klicken Sie auf die ${TERM}, um sie zu öffnen.`);
  await app.confirm(1);
  await app.page.getByText('The suggestion has just changed').waitFor();
  await app.page.getByText('1 segment learnt').waitFor();
  await eventually(() => app.targetText(2)).toMatch(AS_A_WORD);
  expect(await app.statusOf(2)).toBe('Suggested');

  const learnt = app.page.getByRole('note', { name: 'What was learnt' });
  await learnt.locator('ins', { hasText: AS_A_WORD }).waitFor();
  expect(app.errors).toEqual([]);
});
