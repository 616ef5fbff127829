export const MEMORIES = '';
