export interface Settings {
  readonly device: 'auto' | 'cpu' | 'gpu';
  readonly theme: 'system' | 'light' | 'dark';
}
