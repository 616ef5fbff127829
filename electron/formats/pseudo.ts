import { PLACEHOLDER } from './placeholders.ts';
import { segmentOf, type Segment } from './segment.ts';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçďéƒĝĥíĵķĺḿñóṕɋŕšţúṽŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹḾÑÓṔɊŔŠŢÚṼŴẊÝŽ';
const LETTER = new RegExp(`${PLACEHOLDER}|[a-zA-Z]`, 'g');

/** A mock translation that shows what a filter reaches: `⟦Ṕŕéšš <1>Šáṽé</1>⟧`. Placeholders stay as they are. */
export function pseudo(segment: Segment): Segment {
  const accented = segment.map((run) =>
    typeof run === 'string'
      ? run.replace(LETTER, (found) => (found.length > 1 ? found : ACCENTED[PLAIN.indexOf(found)]))
      : run,
  );
  return segmentOf(['⟦', ...accented, '⟧']);
}
