import type { ClubResult } from '@kata/chess/club';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Modal } from '../controls/modal';
import { useWords } from '../words/messages';
import { changeClub } from './club-store';

/** The button that withdraws a result. It asks first, since its game is never rated again. */
export function TakeBack({ result, look }: { result: ClubResult; look?: string }): VNode {
  const { page } = useWords();
  const [isAsking, setIsAsking] = useState(false);
  const { number, white, black } = result;
  return (
    <>
      <button class={look} onClick={setIsAsking.bind(null, true)}>
        {page.takeBack}
      </button>
      {isAsking && (
        <Modal
          title={page.takeBackQuestion}
          text={page.takeBackWarning(white.name, black.name)}
          onClose={setIsAsking.bind(null, false)}
        >
          <button class="primary" onClick={() => void changeClub((club) => club.takeBack(number))}>
            {page.takeBack}
          </button>
        </Modal>
      )}
    </>
  );
}
