/** The wording that agrees with `n`. */
export const plural = (n: number, one: string, many: string) => (n === 1 ? one : many);

/** `1 ficha`, `2 fichas`. */
export const count = (n: number, one: string, many = `${one}s`) => `${n} ${plural(n, one, many)}`;
