export const PROJECTS = '';
