import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { sourcesIn, testContract, withTargets } from '../../../support/filter-contract.ts';

const sources = (html) => sourcesIn('a.html', Buffer.from(html));
const written = async (html, targets, options?) =>
  Buffer.from(await withTargets('a.html', Buffer.from(html), targets, options)).toString();

const PAGE = `<!DOCTYPE html>\r
<html lang=en><head><meta charset="utf-8"><title>Prices &amp; terms</title>\r
<script>if (a < b) say("<p>No</p>")</script></head>\r
<body><p>Press <b>Save <i>now</i></b>,<br>\r
  then <a href="x" title='Next step'>go on</a><img src=a.png alt=Arrow> or <span id="k">wait</span> <!-- c --> here.
<ul><li>One<li><font size=2>Two</ul><pre>a\n  b</pre></body></html>`;

testContract('page.html', Buffer.from(PAGE), {
  fixtures: (bytes) =>
    Buffer.from(bytes)
      .toString()
      .match(/<img|id="k"|<!-- c -->|<font|<script.*script>/g),
});

// prettier-ignore
test.each([
  ['formatting of a whole paragraph', '<p>\n <b><i> All\n of it </i></b>\n</p>', ['All of it']],
  ['adjacent tags', '<p>a <b><i>b</i></b> c</p>', ['a <1>b</1> c']],
  ['line breaks and entities', 'a&nbsp;b <br>\n c &lt; d < e', ['a\u00a0b\nc < d < e']],
  ['attributes', '<meta name=description content="About"><meta name=robots content=all><input type=submit value=Go><input type=hidden value=x>', ['About', 'Go']],
  ['translate="no"', '<p>Use <span translate="no">Tulka</span> now<div class="a notranslate" title="No">No <p translate="yes">Yes</div>', ['Use <1/> now', 'Yes']],
  ['an unclosed element that is not translated', '<ul><li translate=no>No<li>Yes</ul>', ['Yes']],
  ['a menu', '<a href=a>Home</a> | <a href=b>Contact us</a>', ['Home', 'Contact us']],
  ['a link around blocks', '<a href=a><h2>Title</h2><p>Text</p></a>', ['Title', 'Text']],
  ['what is embedded in a sentence', 'Show <select><option>ten</select> rows <svg><title>Icon</title></svg> here', ['Show <1/> rows <2/> here', 'ten', 'Icon']],
  ['templates', '<p>Dear {{ user.name }}, hello', ['Dear <1/>, hello']],
])('reads %s', async (_, html, expected) => {
  expect(await sources(html)).toEqual(expected);
});

test('keeps text as text, in content and in attributes', async () => {
  expect(await written("<p title=a>b<br />c</p><img alt='d'>", ['x" y', '<i>&\ny', "it's"])).toBe(
    '<p title="x&quot; y">&lt;i&gt;&amp;<br />y</p><img alt=\'it&#39;s\'>',
  );
});

test('a link that reaches over two sentences stays one link', async () => {
  expect(await written('<a href=x>A. B</a> c', ['<1>X. </1>„<1>Y</1> z'])).toContain('X. &#8222;Y</a> z');
});

test('sets the language and the direction, but not those of a quotation', async () => {
  const page = '<HTML lang="en-GB"><p lang=en>a</p><q lang="fr">b</q>';
  expect(await written(page, ['x'], { to: 'ar' })).toBe(
    '<HTML dir="rtl" lang="ar"><p lang=ar>x</p><q lang="fr">b</q>',
  );
  expect(await written('<html dir=rtl>a', ['x'])).toBe('<html lang="de" dir=ltr>x');
});

test.each([
  ['<meta charset=utf-8>', 'utf-8', 'Žą é'],
  ['<meta charset=windows-1257>', 'windows-1257', 'Žą é'],
  ['<meta charset=iso-8859-1>', 'latin1', '&#381;&#261; é'],
  ['', 'ascii', '&#381;&#261; &#233;'],
  ['\ufeff<meta charset=utf-8>', 'utf-16le', 'Žą é'],
])('loses no character in a page that starts %j', async (start, encoding, expected) => {
  const bytes = await withTargets('A.HTM', iconv.encode(`${start}<p>a`, encoding), ['Žą é']);
  expect(Buffer.from(bytes)).toEqual(iconv.encode(`${start}<p>${expected}`, encoding));
});

test('translates the CDATA of XHTML, but not that of its scripts', async () => {
  const page = (text) => `<?xml version="1.0"?><script><![CDATA[ a < b ]]></script><p>${text}</p>`;
  const html = page('If <![CDATA[a <b> &amp; c]]>, stop');
  expect(await sources(html)).toEqual(['If a <b> &amp; c, stop']);
  expect(await written(html, ['x < y'])).toBe(page('x &lt; y'));
});

test('refuses a page that declares entities, since a translation would spoil their names', async () => {
  await expect(sources('<!DOCTYPE html [<!ENTITY us "Tulka">]><p>Ask &us;</p>')).rejects.toThrow('entities');
});

test('does not repeat an empty element with the pair beside it', async () => {
  expect(await written('<p>a <i class=icon></i><b>b</b><u></u> c</p>', ['<1>x</1> y <1>z</1>'])).toBe(
    '<p><i class=icon></i><b>x</b> y <b>z</b><u></u></p>',
  );
});
