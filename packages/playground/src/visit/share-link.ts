import { useLayoutEffect } from 'preact/hooks';
import { attempt } from './errors';
import { pageNotice } from './notices';
import { dropQuery, route } from './route';

/** A link is `#/page?v=1&…`. Each page names its own parameters, and reads them for good. */
const VERSION = '1';

export function shareLink(parameters: Readonly<Record<string, string>>): string {
  const link = new URL(location.href);
  link.hash = `/${route.value.page}?${String(new URLSearchParams({ v: VERSION, ...parameters }))}`;
  return link.href;
}

/** Opens the share link that the page was reached by, if any. `open` throws a `KataError` to refuse it. */
export function useShareLink(open: (query: URLSearchParams) => void): void {
  const { query } = route.value;
  useLayoutEffect(() => {
    if (query.size === 0) return;
    if ((query.get('v') ?? VERSION) === VERSION) {
      const { error } = attempt(open.bind(null, query));
      pageNotice.value = error && { tone: 'problem', text: ({ badLink }) => badLink, error };
    } else pageNotice.value = { tone: 'problem', text: ({ newerLink }) => newerLink };
    dropQuery();
  }, [query]);
}
