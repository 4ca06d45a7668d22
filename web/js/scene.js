// The shapes of a scene as SVG. They are those that `ninefold print` draws, in colours that suit either theme.

import { svg } from "./dom.js";

/**
 * A scene is drawn for white paper. In the dark, white becomes the paper's colour and black a light grey. The curve
 * keeps pale colours apart from the paper.
 * @param {string} colour
 * @param {number} lightest
 */
function themed(colour, lightest) {
  const lightness = `calc(0.235 + ${lightest - 0.235} * pow(max(0, 0.999 - l), 0.62))`;
  return `light-dark(${colour}, oklch(from ${colour} ${lightness} c h))`;
}

/** @param {Shape} shape */
function outline(shape) {
  switch (shape.kind) {
    case "path":
      return svg("path", { d: `M${shape.points.join("L")}${shape.closed ? "Z" : ""}` });
    case "circle":
      return svg("circle", { cx: shape.centre[0], cy: shape.centre[1], r: shape.radius });
    case "text":
      return label(shape.text, shape.at, shape.size, { "text-anchor": shape.anchor, "font-weight": shape.bold && 700 });
  }
}

/**
 * Text at a point of its baseline. It is set large and scaled down, since browsers enforce a smallest font size.
 * @param {string} text
 * @param {Point} at
 * @param {number} size
 * @param {import("./dom.js").Attributes} attributes
 */
export function label(text, at, size, attributes) {
  return svg("text", { transform: `translate(${at}) scale(${size / 100})`, "font-size": 100, ...attributes }, text);
}

/**
 * @param {Shape[]} shapes
 * @param {boolean} keepsFills Whether black and white have a meaning, as in Kropki dots.
 */
export function drawShapes(shapes, keepsFills = false) {
  return shapes.map((shape) => {
    const element = outline(shape);
    const { style } = element;
    style.fill = shape.fill && !keepsFills ? themed(shape.fill, 0.92) : (shape.fill ?? "none");
    if (shape.kind !== "text" && shape.stroke) {
      const { colour, width, dash, round } = shape.stroke;
      // The frame that suits a printed grid is overbearing on one as large as a screen.
      const isFrame = width > 0.05 && colour === "#000000";
      style.stroke = themed(colour, isFrame ? 0.7 : 0.86);
      style.strokeWidth = String(isFrame ? 0.66 * width : width);
      style.strokeDasharray = dash ? String(dash) : "";
      style.strokeLinecap = round ? "round" : dash ? "butt" : "square";
      style.strokeLinejoin = round ? "round" : "";
    }
    return element;
  });
}
