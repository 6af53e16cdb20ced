import type { ComponentChildren } from "preact";

interface Props {
  name: string;
  checked: boolean;
  disabled?: boolean;
  onChange: () => void;
  children: ComponentChildren;
}

export function Check({ children, ...input }: Props) {
  return (
    <label class="check">
      <input type="checkbox" {...input} />
      {children}
    </label>
  );
}
