import type { ComponentChildren, RefObject } from "preact";
import { Icon } from "../art/Icon";
import { type Camera, ZOOM_STEP } from "./camera";

interface Props {
  camera: RefObject<Camera | null>;
  label: (name: string) => string;
  onFit: () => void;
  /** More buttons, above them. */
  children?: ComponentChildren;
}

export function ZoomButtons({ camera, label, onFit, children }: Props) {
  const buttons = {
    "zoom-in": () => camera.current?.zoomBy(ZOOM_STEP),
    "zoom-out": () => camera.current?.zoomBy(1 / ZOOM_STEP),
    "zoom-fit": onFit,
  };
  return (
    <div class="board-zoom">
      {children}
      {Object.entries(buttons).map(([name, onClick]) => (
        <button
          key={name}
          type="button"
          data-zoom={name}
          aria-label={label(name)}
          title={label(name)}
          onClick={onClick}
        >
          <Icon name={name} size={18} />
        </button>
      ))}
    </div>
  );
}
