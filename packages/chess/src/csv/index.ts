export { addPlayers } from './add-players';
export { formatPlayers } from './format-players';
export type { ListColumn } from './headings';
export { parsePlayers, type PlayerList, type PlayerListOptions } from './parse-players';
