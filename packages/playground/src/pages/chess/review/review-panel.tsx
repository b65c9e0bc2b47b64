import { decodeText } from '@kata/core/text';
import { checkString } from '@kata/core/toolkit';
import type { ErrorData } from '@kata/core';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { OpenFile } from '../../../ui/open-file';
import { Problem } from '../../../ui/problem';
import { Select } from '../../../ui/select';
import { attempt } from '../../../visit/errors';
import { useWords } from '../messages';
import { MAX_GAMES } from './read-review';
import { MAX_PGN_LENGTH, MAX_PGN_MEGABYTES, reviewStore } from './review-store';

interface Props {
  readonly titles: readonly string[];
  readonly onShow: () => void;
}

/** A browser takes seconds to lay out a much longer text, so the field is emptied instead. */
const MAX_DRAFT_LENGTH = 50_000;

export function ReviewPanel({ titles, onShow }: Props): VNode {
  const { page } = useWords();
  const { pgn, game } = reviewStore.value;
  const [draft, setDraft] = useState('');
  const [problem, setProblem] = useState<ErrorData>();
  useLayoutEffect(() => {
    setDraft(pgn.length > MAX_DRAFT_LENGTH ? '' : pgn);
  }, [pgn]);

  function show(text: string): void {
    const { error } = attempt(() => decodeText(checkString(text, 'PGN', MAX_PGN_LENGTH)));
    setProblem(error);
    if (error) return;
    reviewStore.set({ pgn: text, game: 0 });
    onShow();
  }

  return (
    <section class="panel">
      <h2>{page.review}</h2>
      {titles.length > 1 && (
        <Select
          label={titles.length > MAX_GAMES ? page.firstGames(MAX_GAMES) : page.game}
          value={game}
          choices={[...titles.keys()].slice(0, MAX_GAMES)}
          nameOf={(index) => `${index + 1}. ${titles[index] ?? ''}`}
          onChange={(index) => {
            reviewStore.set({ pgn, game: index });
          }}
        />
      )}
      <label class="field">
        {page.pastePgn}
        <textarea
          rows={10}
          spellcheck={false}
          value={draft}
          onInput={({ currentTarget }) => {
            setDraft(currentTarget.value);
          }}
        />
      </label>
      <Problem error={problem} />
      <div class="actions">
        <button
          class="primary"
          onClick={() => {
            show(draft || pgn);
          }}
        >
          {page.showGame}
        </button>
        <OpenFile
          maxMegabytes={MAX_PGN_MEGABYTES}
          onOpen={(bytes) => {
            show(decodeText(bytes));
          }}
        >
          {page.openPgn}
        </OpenFile>
      </div>
    </section>
  );
}
