/** BCP 47 codes. */
export interface LanguagePair {
  readonly from: string;
  readonly to: string;
}
