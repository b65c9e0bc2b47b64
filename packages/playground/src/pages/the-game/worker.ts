import { theGameDefinition } from '@kata/card-games';
import { botJob } from '../../games/bot-job';
import { serve } from '../../jobs/serve';

serve({ askBot: botJob(theGameDefinition) });
