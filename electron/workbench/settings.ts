export interface Settings {
  /** Written with each memory entry. Empty for the system's user name. */
  readonly author: string;
  readonly device: 'auto' | 'cpu' | 'gpu';
  readonly theme: 'system' | 'light' | 'dark';
  /** Whose shortcuts the window has. */
  readonly keys: 'tulka' | 'trados' | 'memoq' | 'omegat';
  /** Of segments, in per cent. */
  readonly textSize: number;
  /** Whether straight quotation marks become the target language's. */
  readonly typography: boolean;
  readonly showSpaces: boolean;
  /** Whether the model completes the sentence that is being typed. */
  readonly completion: boolean;
}
