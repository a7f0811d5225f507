// Whether two pieces of data say the same, whatever the order of their keys.

/** @type {(key: string, value: any) => unknown} */
const sorted = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort(byKey)) : value;

/** @type {(one: [string, unknown], other: [string, unknown]) => number} */
const byKey = ([one], [other]) => (one < other ? -1 : 1);

/** @type {(one: unknown, other: unknown) => boolean} */
export const isSame = (one, other) => JSON.stringify(one, sorted) === JSON.stringify(other, sorted);
