import { micromark } from 'micromark';
import { gfmTable, gfmTableHtml } from 'micromark-extension-gfm-table';

/** Far above any real description. */
export const MAX_MARKDOWN_LENGTH = 50_000;
const MAX_LINES = 2000;
const MAX_MARKS = 2000;
const MAX_WIDTH = 64;

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** The marks of the lists and quotes that a line starts with. */
const nestingOf = (line: string) => count(/^[\s\d>*+.)-]*/.exec(line)?.[0] ?? '', />|[*+.)-]\s/g);

/** Which limit some Markdown is over, if any. The renderer's time grows with the square of each. */
export function markdownExcess(source: string): string | undefined {
  if (source.length > MAX_MARKDOWN_LENGTH) return `it is longer than ${MAX_MARKDOWN_LENGTH} characters`;
  const lines = source.split(/\r\n?|\n/);
  if (lines.length > MAX_LINES) return `it has more than ${MAX_LINES} lines`;
  const marks = lines.reduce((sum, line) => sum + nestingOf(line), count(source, /[*_[\]]/g));
  if (marks > MAX_MARKS) return `it has more than ${MAX_MARKS} marks of emphasis, links, lists and quotes`;
  return lines.some((line) => nestingOf(line) + count(line, /\|/g) > MAX_WIDTH)
    ? `a line has more than ${MAX_WIDTH} table columns or levels of lists and quotes`
    : undefined;
}

/**
 * Renders a description or a block as HTML that is safe to insert: raw HTML shows as text, an image
 * is only its alternative text, and a link leads to a web page or nowhere.
 */
export function renderMarkdown(source: string): string {
  if (markdownExcess(source)) return `<pre>${escapeHtml(source)}</pre>`;
  // The renderer escapes every `<` and `"` of the source, so these patterns meet only its own tags.
  return toHtml(source, false)
    .replaceAll(/<img src="[^"]*" alt="([^"]*)"[^>]*>/g, '$1')
    .replaceAll(/<a href="([^"]*)"[^>]*>/g, (_, address: string) =>
      /^(https?|mailto):/i.test(address)
        ? `<a href="${address}" target="_blank" rel="noopener noreferrer">`
        : '<a>',
    );
}

/** Whether Markdown holds a raw HTML block or tag. An autolink, or HTML quoted as code, is neither. */
export function hasRawHtml(source: string): boolean {
  return source.includes('<') && toHtml(source, true) !== toHtml(source, false);
}

function toHtml(source: string, allowDangerousHtml: boolean): string {
  return micromark(source, {
    allowDangerousHtml,
    extensions: [gfmTable()],
    htmlExtensions: [gfmTableHtml()],
  });
}

function escapeHtml(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
