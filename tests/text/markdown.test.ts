import { describe, expect, it } from 'vitest';
import { hasRawHtml, MAX_MARKDOWN_LENGTH, renderMarkdown } from '../../src/text/markdown.ts';

describe('rendered Markdown', () => {
  it('is CommonMark with tables', () => {
    expect(renderMarkdown('***At dusk.*** Go')).toBe('<p><em><strong>At dusk.</strong></em> Go</p>');
    expect(renderMarkdown('| a |\n| - |\n| 1 |')).toContain('<td>1</td>');
  });

  it('shows HTML as text', () => {
    expect(renderMarkdown('a <b onclick="x">b</b>')).toBe(
      '<p>a &lt;b onclick=&quot;x&quot;&gt;b&lt;/b&gt;</p>',
    );
  });

  it.each([
    '[a](javascript:alert(1))',
    '[a](JaVa&#115;cript:x)',
    '<javascript:x>',
    '[a](data:text/html,x)',
    '[a](/setup)',
  ])('gives %s no address', (source) => expect(renderMarkdown(source)).not.toContain('href'));

  it('opens a web link in another tab', () => {
    expect(renderMarkdown('[a](https://example.com)')).toBe(
      '<p><a href="https://example.com" target="_blank" rel="noopener noreferrer">a</a></p>',
    );
  });

  it.each(['![map](https://example.com/a.png "t")', '![map][m]\n\n[m]: //example.com/a.png'])(
    'keeps only the words of the image %j',
    (source) => expect(renderMarkdown(source).trim()).toBe('<p>map</p>'),
  );

  it('shows an overlong text unformatted', () => {
    expect(renderMarkdown('<*'.repeat(MAX_MARKDOWN_LENGTH))).toMatch(/^<pre>&lt;\*&lt;/);
  });

  it.each([
    ['unmatched emphasis', (n) => '*a_ '.repeat(n), 1000],
    ['headings', (n) => 'a\n=\n'.repeat(n).trim(), 1000],
    ['quotes', (n) => `${'>'.repeat(50)}a\n\n`.repeat(n), 40],
    ['nested lists', (n) => `${'- '.repeat(n)}a`, 64],
    ['table columns', (n) => `${'|a'.repeat(n)}\n${'|-'.repeat(n)}`, 64],
  ])('shows unformatted a text with too many %s to render quickly', (_, written, most) => {
    expect(renderMarkdown(written(most))).not.toMatch(/^<pre>/);
    expect(renderMarkdown(written(most + 1))).toMatch(/^<pre>/);
  });
});

describe('raw HTML', () => {
  it.each([
    ['a <br> b', true],
    ['<div>\nx\n</div>', true],
    ['<!-- note -->', true],
    ['<https://example.com>', false],
    ['`<br>` and 1 < 2', false],
  ])('in %j is %s', (source, expected) => expect(hasRawHtml(source)).toBe(expected));
});
