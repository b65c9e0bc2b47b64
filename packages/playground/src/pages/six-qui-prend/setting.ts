import { sixQuiPrendDefinition } from '@kata/card-games';
import type { SixQuiPrendEvent, SixQuiPrendMove, SixQuiPrendView } from '@kata/card-games';
import { sixQuiPrendMessages } from '@kata/card-games/messages';
import { cardGame } from '../../games/cards/card-game';
import type { CardPlay } from '../../games/cards/use-card-play';
import { numberIn } from '../../games/link-number';
import { framesOf } from './frames';

export type SixPlay = CardPlay<SixQuiPrendMove, SixQuiPrendView, SixQuiPrendEvent>;

export const setting = cardGame({
  definition: sixQuiPrendDefinition,
  words: sixQuiPrendMessages,
  createWorker: () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
  optionsIn: (query) => ({ rounds: numberIn(query, 'rounds') }),
  progress(view, language) {
    const words = sixQuiPrendMessages[language];
    return `${words.round(view)} · ${words.scores} ${view.scores.join('–')}`;
  },
  framesOf,
});
