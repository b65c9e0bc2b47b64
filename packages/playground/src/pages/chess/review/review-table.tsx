import { parseFen, Position, type Colour } from '@kata/chess';
import { ClubGame, formatClockTime } from '@kata/chess/club';
import type { Participant } from '@kata/core';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { PlayStatus } from '../../../ui/play-status';
import { useExplain } from '../../../visit/errors';
import { PlayerStrip } from '../board/player-strip';
import { Table } from '../board/table';
import { sentences, useWords } from '../words/messages';
import { endOfLine, growPlies, movesTo, numberOf, textOf, type Ply } from '../moves/plies';
import { useCursor } from '../moves/use-cursor';
import { MAX_DEPTH, MAX_MOVES, type ReadGame } from './read-review';
import { reviews } from './reviews';
import type { Reading } from './use-review';

interface Props {
  readonly reading: Reading;
  readonly onPlay: (game: ClubGame) => void;
}

const MAX_NAME_LENGTH = 100;
const MAX_WARNINGS = 10;
const TAGS = { white: 'White', black: 'Black' };

function pliesOf(game?: ReadGame): Ply {
  if (!game?.start) return growPlies(Position.start(), []);
  const { fen, chess960 } = game.start;
  return growPlies(parseFen(fen, { chess960 }), game.moves);
}

export function ReviewTable({ reading: { runner, outcome }, onPlay }: Props): VNode {
  const game = outcome?.value?.game;
  const error = outcome?.error ?? game?.error;
  const { page, chess, club, notation } = useWords();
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
    source ? `${numberOf(ply)} ${chess.san(textOf(ply))}` : game && page.steps.first,
    position.isCheckmate ? page.checkmate : position.isCheck && chess.check,
    result !== '*' && `${club.labels.result} ${result}`,
    result === '*' && !problem && !position.isCheckmate && chess.toPlay(position.turn),
  ]);

  const warnings = game?.warnings.map((warning) => notation.pgnWarning(warning)) ?? [];
  if (warnings.length > MAX_WARNINGS)
    warnings.splice(MAX_WARNINGS, Infinity, page.moreWarnings(warnings.length - MAX_WARNINGS));
  const nameOf = (colour: Colour): string => game?.tags[TAGS[colour]] ?? chess.colours[colour];

  function playOn(): void {
    const seat = (colour: Colour): Participant => ({
      name: nameOf(colour).slice(0, MAX_NAME_LENGTH),
    });
    const players = [seat('white'), seat('black')] as const;
    const friendly = ClubGame.start({ players, ...game?.start });
    for (const move of movesTo(ply)) if (!friendly.view.outcome) friendly.play(move, 0);
    onPlay(friendly);
  }

  function player(colour: Colour): VNode {
    const clockMs = (position.turn === colour ? ply.previous : ply)?.source?.clockMs;
    return (
      <PlayerStrip
        colour={colour}
        name={nameOf(colour)}
        rating={game?.tags[`${TAGS[colour]}Elo`]?.slice(0, 10)}
      >
        {typeof clockMs === 'number' && <span class="chess-clock">{formatClockTime(clockMs)}</span>}
      </PlayerStrip>
    );
  }

  return (
    <Table
      game={`${reviews.id} ${reviews.value.game}`}
      status={
        <PlayStatus runners={[runner]} tone={problem ? 'problem' : 'plain'}>
          <span>
            {problem}
            <span class="chess-step">{told}</span>
          </span>
        </PlayStatus>
      }
      cursor={cursor}
      side="white"
      player={player}
    >
      {warnings.map((warning, index) => (
        <p key={index} class="chess-warning">
          {warning}
        </p>
      ))}
      <p class="chess-comment" aria-live="polite">
        {comments?.join(' ')} {!ply.next && ply.isCutShort && page.nullMove}
      </p>
      <button onClick={playOn}>{page.playOn}</button>
    </Table>
  );
}
