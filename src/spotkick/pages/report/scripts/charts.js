// What all charts share: colours, type and redrawing at a new width.

const theme = getComputedStyle(document.documentElement);
export const [INK, MUTED, RULE, PAPER, BAND, GOOD, BAD, ACCENT, RIVAL] = [
  "ink",
  "muted",
  "rule",
  "paper",
  "band",
  "good",
  "bad",
  "accent",
  "rival",
].map((name) => theme.getPropertyValue(`--${name}`));

/** Good is one colour for takers and keepers alike, and fades to grey with doubt. */
export const merit = d3.scaleLinear([0.15, 0.5, 0.85], [BAD, "#9aa0a3", GOOD]).clamp(true);

export const HALO = { stroke: PAPER, strokeWidth: 4, paintOrder: "stroke" };

export function plot(options) {
  return Plot.plot({ style: { fontFamily: "inherit", fontSize: "13px" }, ...options });
}

export function xAxis(label, options) {
  return { label, labelAnchor: "center", labelArrow: "none", labelOffset: 38, ...options };
}

/** Fills `holder` with `draw(width)`, again when its width changes. Returns a way to redraw. */
export function responsive(holder, draw) {
  let width;
  const redraw = () => {
    width = holder.clientWidth || width || 480;
    holder.replaceChildren(draw(width));
  };
  new ResizeObserver(() => {
    if (holder.clientWidth && holder.clientWidth !== width) requestAnimationFrame(redraw);
  }).observe(holder);
  redraw();
  return redraw;
}

/** A density curve of [value, height] pairs, shaded over its interval. */
export function curve(pairs, { lower, upper }, colour) {
  const inside = pairs.filter(([value]) => value >= lower && value <= upper);
  return [
    Plot.areaY(inside, { x: "0", y: "1", fill: colour, fillOpacity: 0.16 }),
    Plot.line(pairs, { stroke: colour, strokeWidth: 2.2, clip: true }),
  ];
}

export const priorCurve = (pairs) =>
  Plot.line(pairs, { stroke: MUTED, strokeDasharray: "5 4", clip: true });

/** An interval and its estimate along the foot of a density chart. */
export function intervalBar({ estimate, lower, upper }, colour) {
  return [
    Plot.ruleY([0], { x1: lower, x2: upper, stroke: colour, strokeWidth: 4 }),
    Plot.dot([[estimate, 0]], { r: 5, fill: colour, stroke: PAPER }),
  ];
}
