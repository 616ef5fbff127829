import { aside } from '../aside.ts';
import type { ProjectService } from './service.ts';

export const withProject = aside<ProjectService>(import.meta.url);
