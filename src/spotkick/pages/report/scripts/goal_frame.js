// The goal as the taker sees it, to scale, in metres.
import { INK, MUTED, PAPER, plot } from "#charts";

export const POST = 3.66;
export const BAR = 2.44;
export const BALL_RADIUS = 0.11;
const WOODWORK = 0.12;

/** Draws the frame and zone lines between the marks `behind` and `before`. */
export function goalPlot({ width, centre, surround, behind = [], before = [], ...options }) {
  const [side, top] = [POST + surround, BAR + surround];
  const marginBottom = 22;
  const outer = POST + WOODWORK;
  const woodwork = [
    [-outer, -POST, 0, BAR + WOODWORK],
    [POST, outer, 0, BAR + WOODWORK],
    [-outer, outer, BAR, BAR + WOODWORK],
  ];
  const middleOfSide = (POST + centre) / 2;
  const zones = [
    [-middleOfSide, "Taker’s left"],
    [0, "Centre"],
    [middleOfSide, "Taker’s right"],
  ];
  return plot({
    width,
    height: (width * top) / (2 * side) + marginBottom,
    margin: 0,
    marginBottom,
    x: { domain: [-side, side], axis: null },
    y: { domain: [0, top], axis: null },
    ...options,
    marks: [
      behind,
      Plot.ruleX([-centre, centre], { y1: 0, y2: BAR, stroke: PAPER }),
      Plot.ruleX([-centre, centre], { y1: 0, y2: BAR, strokeDasharray: "4 4", stroke: MUTED }),
      Plot.rect(woodwork, { x1: "0", x2: "1", y1: "2", y2: "3", fill: "#c3c5c4" }),
      Plot.ruleY([0], { stroke: INK }),
      Plot.text(zones, { x: "0", y: 0, text: "1", dy: 13, fill: MUTED }),
      before,
    ],
  });
}
