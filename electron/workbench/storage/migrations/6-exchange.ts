export const EXCHANGE = '';
