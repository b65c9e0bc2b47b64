// Other programs take one comment a move, in braces, with no way to escape a closing one. So
// neighbours share their braces, parted by white space that nobody types, and a closing brace is
// written as an ornament that looks like it. Both are undone on reading.
export const COMMENT_BREAK = '\t \t';
export const CLOSING_BRACE = '❵';

/** Text on one line, with no control character. */
export const tidyComment = (text: string): string =>
  text.replace(/[\s\p{Cc}]{2,}|[^\S ]|\p{Cc}/gu, ' ').trim();

const CLOCK = /\[%clk\s+(?:(\d{1,6}):)?(\d\d?):(\d\d?(?:\.\d+)?)\s*\]/g;

/**
 * A comment without its `[%clk]` command, whose time goes to the move. If the move has another time
 * already, the command loses its `%` and stays as text.
 */
export const takeClock = (comment: string, move: { clockMs: number | null }): string =>
  comment.replace(CLOCK, (command, hours: string | undefined, minutes: string, seconds: string) => {
    const wholeMinutes = Number(hours ?? 0) * 60 + Number(minutes);
    const clockMs = Math.round((wholeMinutes * 60 + Number(seconds)) * 1000);
    return (move.clockMs ??= clockMs) === clockMs ? ' ' : command.replace('%', '');
  });

export const MAX_CLOCK_MS = 4e12;

export function formatClock(clockMs: number): string {
  const withinHour = new Date(clockMs).toISOString().slice(14, -1);
  const hours = Math.floor(clockMs / 3_600_000);
  return `[%clk ${hours}:${withinHour.replace(/\.?0{1,3}$/, '')}]`;
}
