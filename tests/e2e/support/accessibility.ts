import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';

/** What axe finds wrong with the page as it stands. */
export async function violations(page: Page) {
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.cancel()));
  // Its other mode opens a second page, which Electron cannot.
  const results = await new AxeBuilder({ page }).setLegacyMode().analyze();
  return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
