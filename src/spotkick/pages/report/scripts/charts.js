// What all charts share: colours, type and redrawing at a new width.

const theme = getComputedStyle(document.documentElement);
const names = ["ink", "muted", "rule", "paper", "band", "good", "bad", "accent", "rival"];
const colours = names.map((name) => theme.getPropertyValue(`--${name}`));
export const [INK, MUTED, RULE, PAPER, BAND, GOOD, BAD, ACCENT, RIVAL] = colours;

/** Good is one colour for takers and keepers alike, and fades to grey with doubt. */
export const merit = d3.scaleLinear([0.15, 0.5, 0.85], [BAD, "#9aa0a3", GOOD]).clamp(true);

export const HALO = { stroke: PAPER, strokeWidth: 4, paintOrder: "stroke" };

export function plot(options) {
  return Plot.plot({ style: { fontFamily: "inherit", fontSize: "13px" }, ...options });
}

export function xAxis(label, options) {
  return { label, labelAnchor: "center", labelArrow: "none", labelOffset: 38, ...options };
}

const drawn = new WeakMap();
const resizes = new ResizeObserver((changes) => {
  for (const { target } of changes) {
    if (!target.clientWidth || target.clientWidth === drawn.get(target).width) continue;
    requestAnimationFrame(() => responsive(target, drawn.get(target).draw));
  }
});

/** Fills `holder` with `draw(width)`, again when its width changes. */
export function responsive(holder, draw) {
  const width = holder.clientWidth || 480;
  drawn.set(holder, { width, draw });
  holder.replaceChildren(draw(width));
  resizes.observe(holder);
}

/** A `prior` and one or two `curves` of [value, height] `pairs`, each shaded over its interval. */
export function densityPlot({ label, prior = [], curves, x, y, ...options }) {
  const shaded = ({ pairs, estimate, lower, upper }, i) => {
    const colour = [ACCENT, RIVAL][i];
    const inside = pairs.filter(([value]) => value >= lower && value <= upper);
    const interval = [
      Plot.ruleY([0], { x1: lower, x2: upper, stroke: colour, strokeWidth: 4 }),
      Plot.dot([[estimate, 0]], { r: 5, fill: colour, stroke: PAPER }),
    ];
    return [
      Plot.areaY(inside, { x: "0", y: "1", fill: colour, fillOpacity: 0.16 }),
      Plot.line(pairs, { stroke: colour, strokeWidth: 2.2, clip: true }),
      curves.length === 1 ? interval : null,
    ];
  };
  return plot({
    ariaLabel: label,
    height: 250,
    marginBottom: 44,
    marginLeft: 16,
    marginRight: 20,
    x: xAxis(label, { tickFormat: ".0%", ticks: 6, ...x }),
    y: { axis: null, insetTop: 6, ...y },
    marks: [
      Plot.ruleY([0], { stroke: RULE }),
      Plot.line(prior, { stroke: MUTED, strokeDasharray: "5 4", clip: true }),
      curves.map(shaded),
    ],
    ...options,
  });
}
