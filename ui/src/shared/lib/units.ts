/** A tile's width and height in the units of Rust's coordinates. */
export const TILE_UNITS = 8;
