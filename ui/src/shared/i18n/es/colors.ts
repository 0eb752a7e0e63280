export const colors = { black: "Negras", white: "Blancas" };

/** A side may be named by its colour, which takes a plural verb, or by its player. */
export const isColor = (name: string) => Object.values(colors).includes(name);

/** A colour within a sentence: `las negras`. */
export const the = (color: string) => `las ${color.toLowerCase()}`;

/** A colour that opens a sentence: `Las negras`. */
export const leading = (color: string) => `Las ${color.toLowerCase()}`;
