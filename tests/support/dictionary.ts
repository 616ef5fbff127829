/** A few German words as a Hunspell dictionary, in Latin-1 as many real ones are. */
export const TINY_DICTIONARY = {
  aff: Buffer.from('SET ISO8859-1\nTRY aeinrstuäg\nSFX ä Y 1\nSFX ä 0 en .\n', 'latin1'),
  dic: Buffer.from('11\nder\nZug\nist\nspät/ä\nheute\nwir\nwarten\nMinuten\nnach\nfährt\nAbend\n', 'latin1'),
};
