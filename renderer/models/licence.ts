const BY_PUBLISHER: Record<string, string | undefined> = {
  'Helsinki-NLP': 'CC BY 4.0 or Apache 2.0',
  'google-t5': 'Apache 2.0',
};

export function licenceOf(modelId: string): string {
  return BY_PUBLISHER[modelId.split('/')[0]] ?? 'see the publisher’s licence';
}
