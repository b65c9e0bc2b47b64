import type { Club, ClubGame } from '@kata/chess/club';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Action } from '../../../ui/action';
import { Problem } from '../../../ui/problem';
import { attempt } from '../../../visit/errors';
import { clockOptions, ClockSelect } from '../controls/clock-select';
import { Icon } from '../controls/icon';
import { useWords } from '../words/messages';

interface Props {
  readonly club: Club;
  readonly pair: readonly [white: string, black: string];
  readonly onSelect: (names: readonly string[]) => void;
  readonly onPlay: (game: ClubGame) => void;
}

const RESULTS = ['1-0', '1/2-1/2', '0-1'] as const;
const COLOURS = ['white', 'black'] as const;

/** What each result would do to two players' ratings, and the button that starts their game. */
export function Pairing({ club, pair, onSelect, onPlay }: Props): VNode {
  const { page, club: words } = useWords();
  const [clock, setClock] = useState('');
  const { value: preview, error } = attempt(() => club.preview(...pair));
  if (!preview) return <Problem error={error} />;
  const warning = words.nothingAtStake(preview);

  return (
    <section class="chess-card">
      <h3>{words.labels.preview}</h3>
      <table class="chess-figures" aria-label={words.labels.preview}>
        <thead>
          <tr>
            <th>{words.labels.result}</th>
            {COLOURS.map((colour) => (
              <th key={colour} class="number">
                {preview[colour].name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {RESULTS.map((result) => (
            <tr key={result}>
              <th scope="row">{words.scenario(result, preview)}</th>
              {COLOURS.map((colour) => (
                <Future
                  key={colour}
                  before={preview[colour].rating}
                  after={preview.after[result][colour]}
                />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {warning && <p class="chess-note">{warning}</p>}
      <div class="row">
        <ClockSelect value={clock} onChange={setClock} />
        <Action
          label={page.swapColours}
          title={page.swapColours}
          onPress={() => {
            onSelect(pair.toReversed());
          }}
        >
          <Icon name="swap" />
        </Action>
        <button
          class="primary chess-play"
          onClick={() => {
            onPlay(club.startGame(...pair, clockOptions(clock)));
          }}
        >
          {words.labels.play}
        </button>
      </div>
    </section>
  );
}

function Future({ before, after }: { before: number; after: number }): VNode {
  const change = after - before;
  return (
    <td class="number">
      {after}{' '}
      <small class="chess-change" data-sign={Math.sign(change)}>
        {change === 0 ? '=' : `${change > 0 ? '+' : '−'}${Math.abs(change)}`}
      </small>
    </td>
  );
}
