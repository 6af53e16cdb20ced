// Plays the sample games. A frame holds only what changed, with null for what has gone.
const films = JSON.parse(document.getElementById("films").textContent);
const find = (selector) => document.querySelector(`.viewer ${selector}`);
const [choice, slider, play, board] = ["select", "input", "[data-play]", "svg"].map(find);
const ANGLES = { north: 0, east: 90, south: 180, west: 270 };
const LOG_FRAMES = 30;
const STEP_MS = 180;
let timer = null;

function draw(tag, attributes, ...children) {
  const node = document.createElementNS(board.namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

function picture(frames, key) {
  const changes = Object.assign({}, ...frames.map((frame) => frame[key]));
  return Object.entries(changes).filter(([, value]) => value !== null);
}

/** Fits the board to the squares, with their levels side by side, and says where each lies. */
function fit(names) {
  const squares = names.map((name) => name.split(",").map(Number));
  const range = (axis) => {
    const values = squares.map((square) => square[axis] ?? 0);
    return values.length ? [Math.min(...values), Math.max(...values) + 1] : [0, 1];
  };
  const [[left, right], [top, bottom], [, levels]] = [0, 1, 2].map(range);
  const span = right - left + 2;
  board.setAttribute("viewBox", `${left - 1} ${top - 1} ${span * levels} ${bottom - top + 2}`);
  return (name) => {
    const [x, y, level = 0] = name.split(",").map(Number);
    return { x: x + level * span, y };
  };
}

function figure([id, [square, facing, seat, name]], place) {
  const { x, y } = place(square);
  const body = facing
    ? draw("path", { d: "M0-.55L.42-.1V.42H-.42V-.1z", transform: `rotate(${ANGLES[facing]})` })
    : draw("circle", { r: 0.4 });
  const attributes = { "data-side": seat, transform: `translate(${x + 0.5} ${y + 0.5})` };
  return draw(
    "g",
    attributes,
    body,
    draw("text", {}, id.split("-").pop()),
    draw("title", {}, name),
  );
}

function line([text, ...pools], latest) {
  const item = Object.assign(document.createElement("li"), { className: latest ? "latest" : "" });
  const dice = (pool) =>
    Object.assign(document.createElement("kbd"), { textContent: pool.join(" ") });
  item.append(text, ...pools.map(dice));
  return item;
}

function show() {
  const film = films[choice.selectedIndex];
  slider.max = film.length - 1;
  const frames = film.slice(0, slider.valueAsNumber + 1);
  const squares = picture(frames, "squares");
  const place = fit(squares.map(([name]) => name));
  const tile = ([name, kind]) => draw("rect", { ...place(name), width: 1, height: 1, class: kind });
  find(".squares").replaceChildren(...squares.map(tile));
  find(".pieces").replaceChildren(...picture(frames, "pieces").map((each) => figure(each, place)));
  const told = (frame) => frame.lines.map((each) => line(each, frame === frames.at(-1)));
  find(".log").replaceChildren(...frames.slice(-LOG_FRAMES).flatMap(told));
  if (frames.length === film.length) setPlaying(false);
}

function step(by) {
  slider.valueAsNumber += by;
  show();
}

function setPlaying(playing) {
  clearInterval(timer);
  timer = playing ? setInterval(step, STEP_MS, 1) : null;
  play.textContent = play.dataset[playing ? "pause" : "play"];
}

for (const button of document.querySelectorAll("[data-step]")) {
  button.addEventListener("click", () => step(Number(button.dataset.step)));
}
play.addEventListener("click", () => setPlaying(timer === null));
slider.addEventListener("input", show);
choice.addEventListener("change", () => step(-slider.valueAsNumber));
setPlaying(false);
show();
