import { aside } from '../aside.ts';
import type { FileService } from './service.ts';

export type Files = Pick<FileService, keyof FileService>;

export const withFiles = aside<FileService>(import.meta.url);
