import { serveAt } from '../priority.ts';

await serveAt('PRIORITY_BELOW_NORMAL');
