export interface Settings {
  /** Written with each memory entry and comment. Empty for the system's user name. */
  readonly author: string;
  readonly device: 'auto' | 'cpu' | 'gpu';
  readonly theme: 'system' | 'light' | 'dark';
}
