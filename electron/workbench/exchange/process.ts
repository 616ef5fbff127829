import { serveAside } from '../aside.ts';
import * as review from './review.ts';

serveAside({ ...review });
