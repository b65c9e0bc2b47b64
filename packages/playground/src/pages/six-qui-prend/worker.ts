import { sixQuiPrendBots } from '@kata/card-games';
import { botJob } from '../../games/cards/bot-job';
import { serve } from '../../jobs/serve';

serve({ move: botJob(sixQuiPrendBots) });
