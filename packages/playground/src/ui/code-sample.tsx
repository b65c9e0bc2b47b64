import type { VNode } from 'preact';
import { siteMessages } from '../visit/messages';
import { useMessages } from '../visit/settings';
import { copy } from './clipboard';
import { useNotice } from './use-notice';

const TOKEN =
  /(\/\/.*|'[^'\n]*'|`[^`]*`|\b(?:import|from|const|let|new|for|of|while|if|await|return)\b)/;

const kindOf = (token: string): string =>
  /^\w/.test(token) ? 'keyword' : token.startsWith('/') ? 'comment' : 'string';

export function CodeSample({ code }: { code: string }): VNode {
  // Splitting on a group leaves the tokens at the odd places.
  const parts = code.trimEnd().split(TOKEN);
  return (
    <pre class="code" tabIndex={0}>
      <code>
        {parts.map((part, index) =>
          index % 2 ? (
            <span key={index} class={kindOf(part)}>
              {part}
            </span>
          ) : (
            part
          ),
        )}
      </code>
    </pre>
  );
}

export function InstallLine({ packages }: { packages: readonly string[] }): VNode {
  const line = `npm install ${packages.map((name) => `@kata/${name}`).join(' ')}`;
  const [notice, tell] = useNotice();
  async function copyLine(): Promise<void> {
    if (await copy(line)) tell({ tone: 'info', text: ({ copied }) => copied });
  }
  return (
    <>
      <div class="install">
        <code>{line}</code>
        <button class="quiet" onClick={() => void copyLine()}>
          {useMessages(siteMessages).copy}
        </button>
      </div>
      {notice}
    </>
  );
}
