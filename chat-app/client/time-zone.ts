/** The patterns show times in UTC unless they are given the reader's time zone. */
export const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
