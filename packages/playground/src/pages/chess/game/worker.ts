import { chessDefinition } from '@kata/chess/engine';
import { botJob } from '../../../games/bot-job';
import { serve } from '../../../jobs/serve';

serve({ askBot: botJob(chessDefinition) });
