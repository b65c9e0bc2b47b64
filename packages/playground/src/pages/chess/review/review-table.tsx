import { parseFen, Position, type Colour } from '@kata/chess';
import { formatClockTime } from '@kata/chess/club';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { PlayStatus } from '../../../ui/play-status';
import { useExplain } from '../../../visit/errors';
import { PlayerStrip } from '../board/player-strip';
import { Table } from '../board/table';
import { sentences, useWords } from '../messages';
import { endOfLine, growPlies, numberOf, textOf, type Ply } from '../moves/plies';
import { useCursor } from '../moves/use-cursor';
import { MAX_DEPTH, MAX_MOVES, type ReadGame } from './read-review';
import type { Reading } from './use-review';

const TAGS = { white: 'White', black: 'Black' };

function pliesOf(game?: ReadGame): Ply {
  if (!game?.start) return growPlies(Position.start(), []);
  const { fen, chess960 } = game.start;
  return growPlies(parseFen(fen, { chess960 }), game.moves);
}

export function ReviewTable({ reading: { runner, outcome } }: { reading: Reading }): VNode {
  const game = outcome?.value?.game;
  const error = outcome?.error ?? game?.error;
  const { page, chess, club } = useWords();
  const explain = useExplain();
  const start = useMemo(() => pliesOf(game), [game]);
  const cursor = useCursor(start, start);
  const { ply } = cursor;
  const { position, source } = ply;
  const read = game?.error ? undefined : game;
  const comments = source ? [source.commentsBefore, source.comments].flat() : read?.comments;
  const problem = sentences([
    !outcome && !runner.isBusy && page.notRead,
    outcome?.value && !game && page.noGame,
    error && explain(error),
    game?.isTooLong && page.tooLong(MAX_MOVES, MAX_DEPTH),
  ]);
  const result = read && ply === endOfLine(start) && !ply.isCutShort ? read.result : '*';
  const told = sentences([
    problem,
    source ? `${numberOf(ply)} ${chess.san(textOf(ply))}` : !problem && page.steps.first,
    position.isCheckmate ? page.checkmate : position.isCheck && chess.check,
    !ply.next && ply.isCutShort && page.nullMove,
    result !== '*' && `${club.labels.result} ${result}`,
    result === '*' && !problem && !position.isCheckmate && chess.toPlay(position.turn),
  ]);

  function player(colour: Colour): VNode {
    const clockMs = (position.turn === colour ? ply.previous : ply)?.source?.clockMs;
    return (
      <PlayerStrip
        colour={colour}
        name={game?.tags[TAGS[colour]] ?? chess.colours[colour]}
        rating={game?.tags[`${TAGS[colour]}Elo`]?.slice(0, 10)}
      >
        {typeof clockMs === 'number' && <span class="chess-clock">{formatClockTime(clockMs)}</span>}
      </PlayerStrip>
    );
  }

  return (
    <Table
      status={
        <PlayStatus runners={[runner]} tone={problem ? 'problem' : 'plain'}>
          {told}
        </PlayStatus>
      }
      cursor={cursor}
      side="white"
      player={player}
    >
      <p class="chess-comment" aria-live="polite">
        {comments?.join(' ')}
      </p>
    </Table>
  );
}
