import { FieldScene } from "./FieldScene.tsx";
import { HomeScene } from "./HomeScene.tsx";
import "./backdrop.css";

/** The backdrop of the whole window: a landscape for the menus, or quiet grass to play on. */
export function Backdrop({ scene }: { scene: "home" | "field" }) {
  return (
    <svg class="pasture" data-scene={scene} stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
      {scene === "home" ? <HomeScene /> : <FieldScene />}
    </svg>
  );
}
