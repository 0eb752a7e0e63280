import { useEffect, useRef } from "preact/hooks";
import type { BoardView, FaceSet, Kind } from "../../../ipc/bindings.ts";
import { faceUrl } from "../../../shared/art/faces.ts";
import { settings } from "../../../shared/backend/overview.ts";
import { paintPicture } from "../../../shared/components/Thumbnail.tsx";

const PIXELS = 900;
/** A wide layout gets a wide picture, down to this height for its width. */
const FLATTEST = 0.5;

/** The board with its faces, as a picture. */
export function Preview({ picture, deal, faces: own }: BoardView) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const faces = settings.value.faces ?? own;
  useEffect(() => {
    let wanted = true;
    const shown = deal?.shown ?? [];
    loadFaces(faces, shown).then((images) => {
      if (wanted && canvas.current)
        paintPicture(canvas.current, picture, (at) => images.get(shown[at] ?? null));
    });
    return () => {
      wanted = false;
    };
  }, [picture, faces]);
  const { width, height } = picture.bounds;
  const tallness = Math.min(1, Math.max(FLATTEST, height / width));
  return <canvas ref={canvas} class="preview" width={PIXELS} height={Math.round(PIXELS * tallness)} />;
}

async function loadFaces(
  faces: FaceSet,
  shown: (Kind | null)[],
): Promise<Map<Kind | null, CanvasImageSource>> {
  const images = new Map<Kind | null, CanvasImageSource>();
  const load = async (kind: Kind) => {
    const image = Object.assign(new Image(), { src: faceUrl(faces, kind) });
    await image.decode();
    images.set(kind, image);
  };
  await Promise.allSettled([...new Set(shown)].filter((kind) => kind !== null).map(load));
  return images;
}
