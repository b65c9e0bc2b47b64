import { serve } from '../../../jobs/serve';
import { readReview } from './read-review';

export const jobs = { readReview };

serve(jobs);
