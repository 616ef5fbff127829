import { aside } from '../aside.ts';
import type { GlossaryService } from './service.ts';

export const withGlossaryService = aside<GlossaryService>(import.meta.url);
