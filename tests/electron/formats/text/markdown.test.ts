import { expect, test } from 'vitest';
import { sourcesIn, testContract, withTargets } from '../../../support/filter-contract.ts';

const written = async (text, ...targets) =>
  Buffer.from(await withTargets('a.md', Buffer.from(text), targets)).toString();

const PAGE = `---
title: A title
layout: post
---
# Heading *one* #

> Some **bold _and_ more** with \`code\` and [a link](u "Its title"),
> ![a picture](p.png)[short] ~~gone~~[^1] https://example.com/a_b <kbd>K</kbd>\\
> next <!-- c --> line

- [x] Done \`a\` or \`b\` and [*one*][short] or [two](v)

| Head | \`a\\|b\` cell |
| ---- | --- |

    code

<div align="center">Some <b>HTML</b></div>

[short]: /url
[^1]: A note.
`;

for (const text of [PAGE, PAGE.replaceAll('\n', '\r\n')]) {
  testContract('page.md', Buffer.from(text), {
    fixtures: (bytes) =>
      Buffer.from(bytes)
        .toString()
        .match(/p\.png|`code`|\[\^1\]|example\.com|layout: post/g),
  });
}

// prettier-ignore
test.each([
  ['wrapped lines, and breaks', '> a\n> b  \n> c &amp; \\*', ['a b\nc & *']],
  ['brackets that are no link', '[a [b] c](u) and [d]\n\n    [d]: in-code', ['<1>a [b] c</1> and [d]']],
  ['HTML', 'a <span translate="no">b</span> <code>c</code> <i title="T">d</i> 1 < x > 2', ['a <1/> <2/> <3>d</3> 1 < x > 2', 'T']],
  ['HTML in a quotation', '> <p>a\n> b</p>\n> <pre>code</pre>', ['a b']],
  ['the markup of site generators', '> [!NOTE]\n> a\n\n:::tip\nb\n:::\n\n## c {#id}\n\n$$\nx\n$$', ['a', 'b', 'c']],
  ['footnotes', 'a[^n] b\n\n[^n]: c\n[^m]: d\n\n    e', ['a<1/> b', 'c', 'd', 'e']],
  ['front matter', '---\ntitle: "A \\"b\\""\nslug: c\ndescription: >\n  d\n  https://e.org f\n---\ng', ['A "b"', 'd <1/> f', 'g']],
  ['front matter in TOML', '+++\ntitle = "A"\nslug = "b"\n+++\nc', ['A', 'c']],
  ['a heading between rules', '---\na\n---\n', ['a']],
])('reads %s', async (_, text, expected) => {
  expect(await sourcesIn('A.MD', Buffer.from(text))).toEqual(expected);
});

// prettier-ignore
test.each([
  ['text that looks like markup', 'a', '1. *x* [y] <b> a_b _c &amp; R&D', '1\\. \\*x\\* \\[y\\] \\<b> a_b \\_c \\&amp; R&D'],
  ['a bar in a cell', '|a|\n|-|', 'x|y\nz', '|x\\|y<br>z|\n|-|'],
  ['spaces outside emphasis', 'a **b** c', 'x<1> y </1>z<1></1>', 'x **y** z'],
  ['asterisks inside a word', 'a _b_ c', 'x<1>y</1>z', 'x*y*z'],
  ['HTML where Markdown cannot say it', 'a **b** c', '点击<1>“保存”</1>按钮', '点击<strong>“保存”</strong>按钮'],
  ['the label of a shortcut', 'a [b] ![b][]\n\n[b]: u', '<2/>!<1>x</1>(y)', '![b][]\\![x][b]\\(y)\n\n[b]: u'],
  ['an address apart from its neighbours', 'a https://e.org b', '见<1/>。', '见 https://e.org 。'],
  ['a break inside its quotation', '> a\\\r\n> b', 'x\n# y\n', '> x\\\r\n> \\# y<br>'],
  ['front matter that stays a string', '---\ntitle: a\n---\n', 'No: yes', '---\ntitle: "No: yes"\n---\n'],
])('writes %s', async (_, text, target, expected) => {
  expect(await written(text, target)).toBe(expected);
});

test.each([
  ['spaces after a table’s rule', '| a | b |  \n| - | - |  \n| c | d |  \n', ['a', 'b', 'c', 'd']],
  ['brackets deep in a link', 'Call [f([a[, b[, c]]])](#f) now', ['Call <1>f([a[, b[, c]]])</1> now']],
  ['code in brackets in a link', 'See [the [`]`] key](u) now', ['See <1>the [<2/>] key</1> now']],
])('reads %s', async (_, text, expected) => {
  expect(await sourcesIn('a.md', Buffer.from(text))).toEqual(expected);
});
