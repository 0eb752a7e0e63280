import { useMemo } from "preact/hooks";
import { ZoomButtons } from "../../shared/components/ZoomButtons.tsx";
import { faceName, text } from "../../shared/i18n/text.ts";
import { Stage, type StageLabels, type StageProps } from "../../stage/Stage.tsx";

/** The stage, with the app's words and buttons. */
export function GameStage(props: Omit<StageProps, "labels" | "zoomControls">) {
  const { faces } = props;
  const words = text().game;
  const labels = useMemo<StageLabels>(
    () => ({ ...words, faceName: (kind) => faceName(faces, kind) }),
    [words, faces],
  );
  return <Stage {...props} labels={labels} zoomControls={(zoom) => <ZoomButtons zoom={zoom} />} />;
}
