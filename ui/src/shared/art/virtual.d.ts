declare module "virtual:icons" {
  /** The markup inside each icon's 24×24 `<svg>`, supplied by the art plugin. */
  const bodies: Record<import("./iconNames.ts").IconName, string>;
  export default bodies;
}
