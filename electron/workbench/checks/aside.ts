import { aside } from '../aside.ts';
import type { Report } from './report.ts';

export const withReport = aside<Report>(import.meta.url);
