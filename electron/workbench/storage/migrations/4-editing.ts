export const EDITING = '';
