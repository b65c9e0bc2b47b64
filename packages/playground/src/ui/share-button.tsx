import type { VNode } from 'preact';
import { siteMessages } from '../visit/messages';
import { useMessages } from '../visit/settings';
import { shareLink } from '../visit/share-link';
import { copy } from './clipboard';
import { useNotice } from './use-notice';

/** Copies and shows a link to this page, which `useShareLink` opens. */
export function ShareButton({ parameters }: { parameters: () => Record<string, string> }): VNode {
  const [notice, tell] = useNotice();
  async function share(): Promise<void> {
    const link = shareLink(parameters());
    const isCopied = await copy(link);
    tell({
      tone: 'info',
      isLasting: !isCopied,
      text: (messages) => (
        <>
          {isCopied ? messages.linkCopied : messages.link} <span class="notice-link">{link}</span>
        </>
      ),
    });
  }
  return (
    <>
      <button type="button" onClick={() => void share()}>
        {useMessages(siteMessages).share}
      </button>
      {notice}
    </>
  );
}
