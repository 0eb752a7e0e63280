import { Icon } from "../art/Icon.tsx";

interface Props {
  action: string;
  label: string;
  detail: string;
  onClick: () => void;
}

/** A screen's main button, which starts or continues a game. */
export function PlayButton({ action, label, detail, onClick }: Props) {
  return (
    <button type="button" class="button primary play" data-action={action} onClick={onClick}>
      <Icon name="play" />
      <span>
        {label}
        <small>{detail}</small>
      </span>
    </button>
  );
}
