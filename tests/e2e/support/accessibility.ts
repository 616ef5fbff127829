import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';

const AXE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');

/** What axe finds wrong with the page as it stands, by all its rules or by `only` these. */
export async function violations(page: Page, only?: string[]): Promise<string[]> {
  if (await page.evaluate(() => !('axe' in window))) await page.evaluate(AXE);
  return page.evaluate(async (runOnly) => {
    document.getAnimations().forEach((animation) => animation.cancel());
    const results = await window.axe.run({
      resultTypes: ['violations'],
      iframes: false,
      preload: false,
      ...(runOnly && { runOnly }),
    });
    return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, only);
}
