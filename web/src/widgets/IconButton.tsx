import { Icon } from "../art/Icon";

interface Props {
  icon: string;
  label: string;
  onClick: () => void;
  pressed?: boolean;
}

export function IconButton({ icon, label, onClick, pressed }: Props) {
  return (
    <button
      type="button"
      class="icon-button"
      title={label}
      aria-label={label}
      aria-pressed={pressed}
      data-icon={icon}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
