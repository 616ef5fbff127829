export type ChecksEvent = never;
export type ChecksResult = never;
