import { createBirpc } from 'birpc';
import { parentChannel } from '../../../native-engine/service/child.ts';
import { FileService } from './service.ts';

const { post, onMessage } = parentChannel();
createBirpc(new FileService(), { post, on: onMessage, bind: 'functions' });
