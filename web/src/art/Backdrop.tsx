import "./art.css";

/** Fills its nearest positioned ancestor. */
export function Backdrop() {
  return <svg class="backdrop-art" viewBox="0 0 1600 900" aria-hidden="true" />;
}
