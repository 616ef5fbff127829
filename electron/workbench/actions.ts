// Whatever these files export is the API.
export * from './features/documents.ts';
export * from './features/export.ts';
export * from './features/glossaries.ts';
export * from './features/jobs.ts';
export * from './features/learning.ts';
export * from './features/memories.ts';
export * from './features/models.ts';
export * from './features/projects.ts';
export * from './features/retraining.ts';
export * from './features/segments.ts';
export * from './features/settings.ts';
export * from './features/suggestions.ts';
