import { micromark } from 'micromark';
import { gfmTable, gfmTableHtml } from 'micromark-extension-gfm-table';

/** Far above any real description. Some Markdown takes time that grows with the square of its length. */
export const MAX_MARKDOWN_LENGTH = 50_000;

/**
 * Renders a description or a block as HTML that is safe to insert: raw HTML shows as text, an image
 * is only its alternative text, and a link leads to a web page or nowhere.
 */
export function renderMarkdown(source: string): string {
  if (source.length > MAX_MARKDOWN_LENGTH) return `<pre>${escapeHtml(source)}</pre>`;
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
