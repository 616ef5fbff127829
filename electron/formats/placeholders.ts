const PRINTF = String.raw`%(?:\(\w+\)|\d+\$)?[-+#0'_]{0,3}[\d*]{0,3}(?:\.[\d*]+)?(?:hh?|ll?|[zjtL])?[a-zA-Z@]`;

/** What a template language fills in: `{{ user.name }}`, `{% if new %}`. The source of a pattern. */
export const TEMPLATE_CODE = String.raw`\{\{\{?[^{}]{1,200}\}\}\}?|\{%[^{}]{1,200}%\}`;

/** What a program fills in: those, and `%s`, `%1$d`, `%(name)s`, `{0}`, `{name}`, `%{name}`. */
export const PLACEHOLDER = String.raw`${TEMPLATE_CODE}|[$%]?\{[\w.:!$-]+\}|(?<!\d)${PRINTF}`;
