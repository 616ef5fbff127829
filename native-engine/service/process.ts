import { createBirpc } from 'birpc';
import { parentChannel } from './child.ts';
import { createService } from './service.ts';

const { post, onMessage } = parentChannel();
createBirpc(createService(), { post, on: onMessage });
