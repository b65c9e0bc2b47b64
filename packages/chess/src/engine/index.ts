export type { Analysis, Score } from './analysis';
export { bestMove, bestMoveAsync, type BestMoveOptions } from './best-move';
export { engineBot } from './engine-bot';
export { MAX_DEPTH, MAX_LEVEL } from './levels';
export { chessDefinition } from './opponent';
export { timeShare, type TimeLeft } from './time-share';
