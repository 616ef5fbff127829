export const SEGMENTATION = '';
