import type { VNode } from 'preact';
import { useMessages } from '../visit/settings';
import { download } from './download';
import { actionMessages } from './messages';
import { OpenFile } from './open-file';
import { ShareButton } from './share-button';

interface Props {
  /** The name and the text of the file that Save gives. */
  readonly file: () => readonly [string, string];
  /** Throws a `KataError` to refuse the file. */
  readonly onOpen: (text: string) => void;
  /** The parameters of a link to the same puzzle or deal. */
  readonly link: () => Record<string, string>;
}

/** The ways in and out of a page: a file, and a link. */
export function FileButtons({ file, onOpen, link }: Props): VNode {
  const messages = useMessages(actionMessages);
  return (
    <div class="actions">
      <button
        type="button"
        onClick={() => {
          download(...file());
        }}
      >
        {messages.save}
      </button>
      <OpenFile onOpen={onOpen}>{messages.open}</OpenFile>
      <ShareButton parameters={link} />
    </div>
  );
}
