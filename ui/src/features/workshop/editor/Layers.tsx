import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../../../shared/art/Icon.tsx";
import { Button, IconButton } from "../../../shared/components/Button.tsx";
import { text } from "../../../shared/i18n/text.ts";
import { goToLayer, send } from "./edits.ts";
import { Panel } from "./Panels.tsx";
import { Stepper } from "./Stepper.tsx";
import { draft, highestLayer, layer, panel, show } from "./state.ts";

export function LayerStepper() {
  const words = text().editor.layers;
  const range = [1, highestLayer.value] as const;
  return (
    <Stepper
      name="layer"
      label={words.title}
      words={words}
      value={layer.value}
      range={range}
      onChange={goToLayer}
    >
      <button
        type="button"
        class="button tool"
        data-action="layers"
        title={words.title}
        onClick={show("layers")}
      >
        <Icon name="layers" />
        <span class="tool-name">{words.numbered(layer.value)}</span>
      </button>
    </Stepper>
  );
}

export function LayersPanel() {
  return (
    <Panel name="layers" title={text().editor.layers.title}>
      <div class="button-row">
        {layerActions().map(({ label, ...button }) => (
          <Button key={label} {...button}>
            {label}
          </Button>
        ))}
      </div>
      <LayerList />
    </Panel>
  );
}

/** The same, always in view on a wide window. */
export function LayersCard() {
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    scroller.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" });
  }, [layer.value]);
  return (
    <section class="card editor-layers" aria-label={text().editor.layers.title}>
      <div ref={scroller} class="page-scroll">
        <LayerList isOneStop />
      </div>
      <div class="button-row">
        {layerActions().map((button) => (
          <IconButton key={button.label} {...button} />
        ))}
      </div>
    </section>
  );
}

/** Every layer with its count, top first. `isOneStop` makes the list a single tab stop. */
function LayerList({ isOneStop }: { isOneStop?: boolean }) {
  const { layers, tiles } = text().editor;
  const numbers = Array.from({ length: highestLayer.value }, (_, below) => highestLayer.value - below);
  const choose = (number: number) => {
    panel.value = null;
    goToLayer(number);
  };
  return (
    <div class="layer-list">
      {numbers.map((number) => (
        <button
          key={number}
          type="button"
          data-layer={number}
          aria-current={number === layer.value}
          tabIndex={isOneStop && number !== layer.value ? -1 : 0}
          onClick={() => choose(number)}
        >
          <b>{layers.numbered(number)}</b>
          <span>{tiles(draft.value.layers[number - 1] ?? 0)}</span>
        </button>
      ))}
    </div>
  );
}

const ACTIONS = [
  ["copyLayer", "copy-plus"],
  ["insertLayer", "between-horizontal-start"],
  ["removeLayer", "trash-2"],
] as const;

function layerActions() {
  return ACTIONS.map(([type, icon]) => ({
    icon,
    action: type,
    label: text().editor.layers[type],
    inactive: layer.value > draft.value.layers.length,
    onClick: async () => {
      const before = draft.value.revision;
      panel.value = null;
      await send({ type, layer: layer.value });
      if (type === "copyLayer" && draft.value.revision !== before) goToLayer(layer.value + 1);
    },
  }));
}
