import { useMemo } from "preact/hooks";
import { ZoomButtons } from "../../shared/components/ZoomButtons.tsx";
import { text } from "../../shared/i18n/text.ts";
import { Stage, type StageProps } from "../../stage/Stage.tsx";
import { stageLabels } from "./stageLabels.ts";

/** The stage, with the app's words and buttons. */
export function GameStage(props: Omit<StageProps, "labels" | "zoomControls">) {
  const words = text();
  const labels = useMemo(() => stageLabels(words, props.faces), [words, props.faces]);
  return <Stage {...props} labels={labels} zoomControls={(zoom) => <ZoomButtons zoom={zoom} />} />;
}
