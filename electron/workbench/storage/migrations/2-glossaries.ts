export const GLOSSARIES = '';
