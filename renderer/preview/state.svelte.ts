/** `plain` leaves the formatting out. */
export const preview = $state({ shown: false, plain: false });
