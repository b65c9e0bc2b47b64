import { candyDefinition } from '@kata/candy';
import { botJob } from '../../games/bot-job';
import { serve } from '../../jobs/serve';

serve({ askBot: botJob(candyDefinition) });
