export const CHECKS = '';
