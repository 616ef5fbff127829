import { segmentOf, type Segment } from './segment.ts';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçďéƒĝĥíĵķĺḿñóṕɋŕšţúṽŵẋýžÁƁÇĎÉƑĜĤÍĴĶĹḾÑÓṔɊŔŠŢÚṼŴẊÝŽ';

/** A mock translation that shows what a filter reaches: `⟦Ṕŕéšš <1>Šáṽé</1>⟧`. */
export function pseudo(segment: Segment): Segment {
  const accented = segment.map((run) =>
    typeof run === 'string' ? run.replace(/[a-zA-Z]/g, (letter) => ACCENTED[PLAIN.indexOf(letter)]) : run,
  );
  return segmentOf(['⟦', ...accented, '⟧']);
}
