import { createBirpc } from 'birpc';
import { parentChannel } from './child.ts';
import { createService } from './service.ts';
import { createTrainerService } from './trainer-service.ts';

const { post, onMessage } = parentChannel();
createBirpc({ ...createService(), ...createTrainerService() }, { post, on: onMessage });
