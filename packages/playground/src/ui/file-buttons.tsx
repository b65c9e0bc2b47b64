import type { VNode } from 'preact';
import { useMessages } from '../visit/settings';
import { actionMessages } from './messages';
import { OpenFile } from './open-file';
import { ShareButton } from './share-button';

interface Props {
  readonly onSave: () => void;
  /** Throws a `KataError` to refuse the file. */
  readonly onOpen: (bytes: Uint8Array) => void;
  /** The parameters of a link to the same puzzle or deal. */
  readonly link: () => Record<string, string>;
}

/** The ways in and out of a page: a file, and a link. */
export function FileButtons({ onSave, onOpen, link }: Props): VNode {
  const messages = useMessages(actionMessages);
  return (
    <div class="actions">
      <button type="button" onClick={onSave}>
        {messages.save}
      </button>
      <OpenFile onOpen={onOpen}>{messages.open}</OpenFile>
      <ShareButton parameters={link} />
    </div>
  );
}
