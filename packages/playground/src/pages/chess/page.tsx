import { Club, ClubGame } from '@kata/chess/club';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLanguage } from '../../visit/settings';
import { useShareLink } from '../../visit/share-link';
import './chess.css';
import './board/board.css';
import './club/club.css';
import { HowToPlay } from '../../ui/how-to-play';
import { useTableFocus } from './board/use-table-focus';
import { ClubFiles } from './club/club-files';
import { ClubPanel } from './club/club-panel';
import { clubStore } from './club/club-store';
import { useClubOpening } from './club/use-club-opening';
import { FilesPanel } from './game/files-panel';
import { FriendlyPanel } from './game/friendly-panel';
import { GameTable } from './game/game-table';
import { guestSeat } from './game/seats';
import { gameStore, sessionOf } from './game/session';
import { useGame } from './game/use-game';
import { useGameStart } from './game/use-game-start';
import { useRating } from './game/use-rating';
import { useWords } from './messages';
import { ModeSwitch, type Mode } from './mode-switch';
import { ReviewPanel } from './review/review-panel';
import { reviewStore } from './review/review-store';
import { ReviewTable } from './review/review-table';
import { useReview } from './review/use-review';

export { frenchErrors } from '@kata/chess/messages';
export { default as example } from './example.ts?raw';

export function Page(): VNode | null {
  const loaded = [gameStore.isLoaded, clubStore.isLoaded, reviewStore.isLoaded];
  return loaded.every(Boolean) ? <Chess /> : null;
}

function Chess(): VNode {
  const { page } = useWords();
  const language = useLanguage();
  const club = clubStore.value;
  const live = useGame();
  const rating = useRating(live, club);
  const [mode, setMode] = useState<Mode>('club');
  const isReview = mode === 'review';
  const reading = useReview(isReview);
  const focusTable = useTableFocus(isReview ? '.chess-scoresheet' : '.chess-board [tabindex="0"]');
  const [startGame, gameQuestion] = useGameStart(live, rating, focusTable);
  const [openClub, clubQuestion] = useClubOpening(club, rating);

  useShareLink((query) => {
    const players = [guestSeat('white', language), guestSeat('black', language)] as const;
    const variant = query.get('chess960') === '1' && { chess960: true };
    const game = ClubGame.start({ players, fen: query.get('fen') ?? '', ...variant });
    if (isReview) setMode('friendly');
    gameStore.set(sessionOf(game));
  });

  function switchTo(next: Mode): void {
    const { timeControl, view } = live.game;
    if (next === 'review' && timeControl && !view.outcome) live.setPaused(true);
    setMode(next);
  }

  function replay(pgn: string): void {
    reviewStore.set({ pgn, game: 0 });
    switchTo('review');
    focusTable();
  }

  return (
    <div class="stage chess-stage">
      {isReview ? (
        <ReviewTable reading={reading} />
      ) : (
        <GameTable live={live} club={club} rating={rating} />
      )}
      <div class="stack">
        <ModeSwitch mode={mode} onChange={switchTo} />
        {mode === 'club' && (
          <ClubPanel
            club={club}
            onStart={startGame}
            onReplay={replay}
            onEmpty={() => {
              openClub(new Club());
            }}
          />
        )}
        {mode === 'friendly' && <FriendlyPanel onStart={startGame} />}
        {isReview ? (
          <ReviewPanel titles={reading.outcome?.value?.titles ?? []} onShow={focusTable} />
        ) : (
          <FilesPanel live={live} onStart={startGame} />
        )}
        {mode === 'club' && <ClubFiles club={club} onOpen={openClub} />}
        <HowToPlay>
          <p>{page.controls}</p>
        </HowToPlay>
      </div>
      {gameQuestion}
      {clubQuestion}
    </div>
  );
}
