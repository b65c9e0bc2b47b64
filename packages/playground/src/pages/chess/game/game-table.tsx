import { formatSan, loadChessGame, type Colour, type Move } from '@kata/chess';
import type { Club, ClubGame, ClubResult } from '@kata/chess/club';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { PlayStatus } from '../../../ui/play-status';
import { useExplain } from '../../../visit/errors';
import { PlayerStrip } from '../board/player-strip';
import { Table } from '../board/table';
import { sentences, useWords } from '../messages';
import { endOfLine, growPlies, numberOf, textOf, type Ply } from '../moves/plies';
import { useCursor } from '../moves/use-cursor';
import { ClockFace } from './clock-face';
import { GameActions } from './game-actions';
import { levelOf, loneColour, nameOf, seatOf } from './seats';
import { useEngine, type Engine } from './use-engine';
import type { LiveGame } from './use-game';
import type { Rating } from './use-rating';

interface Props {
  readonly live: LiveGame;
  readonly club: Club;
  readonly rating: Rating;
}

export function GameTable({ live, club, rating }: Props): VNode {
  const words = useWords();
  const { game, session } = live;
  const { turn, outcome } = game.view;
  const engine = useEngine(live);
  const start = useMemo(() => {
    const { earlierPositions, position, history } = loadChessGame(session.file.save);
    return growPlies(earlierPositions[0] ?? position, history);
  }, [JSON.stringify(session.file.save)]);
  const cursor = useCursor(start, endOfLine(start));
  // A copy of a game that was finished elsewhere is over too.
  const isOver = outcome !== null || Boolean(rating.value);
  const canMove = !isOver && !cursor.ply.next && levelOf(seatOf(game, turn)) === null;
  const result = ownResult(game, rating);

  function player(colour: Colour): VNode {
    const name = nameOf(game, colour, words);
    const standing = game.isRated && club.hasPlayer(name) ? club.player(name).rating : undefined;
    return (
      <PlayerStrip
        colour={colour}
        name={result?.[colour].name ?? name}
        rating={result ? words.club.change(result[colour]) : standing}
      >
        <ClockFace live={live} colour={colour} />
      </PlayerStrip>
    );
  }

  function onMove(move: Move): void {
    live.change((copy, now) => copy.play(move, now));
  }

  return (
    <Table
      status={<GameStatus live={live} rating={rating} engine={engine} shown={cursor.ply} />}
      cursor={cursor}
      side={loneColour(game) ?? 'white'}
      player={player}
      hint={canMove ? engine.hint : null}
      onMove={canMove ? onMove : undefined}
    >
      <GameActions live={live} isOver={isOver} onHint={canMove ? engine.askHint : undefined} />
    </Table>
  );
}

/** The club's result, if it came from these very moves and not from another copy of the game. */
function ownResult(game: ClubGame, { value }: Rating): ClubResult | null {
  if (!value || value.status === 'taken-back') return null;
  const { moves, reason } = value.result.scoresheet ?? {};
  const isOwn =
    reason === game.view.outcome?.reason && moves === game.history.map(({ san }) => san).join(' ');
  return isOwn ? value.result : null;
}

interface StatusProps extends Omit<Props, 'club'> {
  readonly engine: Engine;
  readonly shown: Ply;
}

function GameStatus({ live, rating, engine, shown }: StatusProps): VNode {
  const words = useWords();
  const explain = useExplain();
  const { page, chess, club } = words;
  const { game, refusal } = live;
  const { view } = game;
  const result = ownResult(game, rating);
  const changes = [result?.white, result?.black].flatMap((side) =>
    side ? `${side.name} ${club.change(side)}` : [],
  );
  const told = sentences([
    refusal?.code === 'chess-illegal-move' && chess.illegalMove,
    refusal && explain(refusal),
    shown.next &&
      (shown.source
        ? page.shown(`${numberOf(shown)} ${chess.san(textOf(shown))}`)
        : page.steps.first),
    live.isPaused && !rating.value && page.paused,
    chess.status(view),
    engine.isThinking && words.engine.thinking,
    engine.hint && page.hinted(chess.san(formatSan(engine.hint, game.position))),
    rating.error && `${page.cannotRate} ${explain(rating.error)}`,
    rating.value && !result && club.recording(rating.value),
  ]);
  const ending = view.outcome ? 'success' : 'plain';
  return (
    <PlayStatus tone={(refusal ?? rating.error) ? 'problem' : ending}>
      <span class="visually-hidden">
        {view.lastMove && !refusal && `${chess.event({ type: 'moved', ...view.lastMove })}. `}
      </span>
      {told}
      <span class="visually-hidden">
        {result && ` ${sentences([club.labels.newRatings, ...changes])}`}
      </span>
    </PlayStatus>
  );
}
