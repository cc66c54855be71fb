import type { IBufferCell, Terminal } from "@xterm/headless";

const CELL_WIDTH = 10;
const CELL_HEIGHT = 20;
const BASELINE = 15;
const MARGIN = 12;
const PAPER = "#0b0c0f";
const INK = "#dcdfe6";
const DIM_INK = "#858a96";
const FONT = `font-family="'DejaVu Sans Mono',Menlo,Consolas,monospace" font-size="16" text-anchor="middle"`;

const hex = (colour: number): string => `#${colour.toString(16).padStart(6, "0")}`;
const escaped = (text: string): string => text.replace(/[<>&]/g, (character) => `&#${character.charCodeAt(0)};`);

function coloursOf(cell: IBufferCell): { ink: string; paper: string } {
  const ink = cell.isFgRGB() ? hex(cell.getFgColor()) : cell.isDim() ? DIM_INK : INK;
  const paper = cell.isBgRGB() ? hex(cell.getBgColor()) : PAPER;
  return cell.isInverse() ? { ink: paper, paper: ink } : { ink, paper };
}

/** Blocks are drawn as rectangles and each letter is placed by itself, so the viewer's font cannot skew the picture. */
export function svgOf(terminal: Terminal, title: string): string {
  const areas = new Map<string, string>();
  const letters = new Map<string, string>();
  const add = (group: Map<string, string>, style: string, shape: string): unknown =>
    group.set(style, (group.get(style) ?? "") + shape);

  for (let line = 0; line < terminal.rows; line++) {
    for (let column = 0; column < terminal.cols; column++) {
      const cell = terminal.buffer.active.getLine(line)!.getCell(column)!;
      const { ink, paper } = coloursOf(cell);
      const glyph = cell.getChars().trim();
      const [x, y] = [MARGIN + column * CELL_WIDTH, MARGIN + line * CELL_HEIGHT];
      const inked = [
        ["▀", "█"],
        ["▄", "█"],
      ].map((blocks) => blocks.includes(glyph));
      inked.forEach((isInked, half) => {
        const fill = isInked ? ink : paper;
        if (fill !== PAPER)
          add(areas, fill, `M${x} ${y + (half * CELL_HEIGHT) / 2}h${CELL_WIDTH}v${CELL_HEIGHT / 2}H${x}z`);
      });
      if (!glyph || inked.includes(true)) continue;
      const style = `fill="${ink}"${cell.isBold() ? ' font-weight="bold"' : ""}`;
      add(letters, style, `<text x="${x + CELL_WIDTH / 2}" y="${y + BASELINE}">${escaped(glyph)}</text>`);
    }
  }

  const [width, height] = [terminal.cols * CELL_WIDTH + 2 * MARGIN, terminal.rows * CELL_HEIGHT + 2 * MARGIN];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" ${FONT}>`,
    `<title>${escaped(title)}</title>`,
    `<rect width="${width}" height="${height}" rx="${MARGIN}" fill="${PAPER}"/>`,
    ...[...areas].map(([fill, path]) => `<path shape-rendering="crispEdges" fill="${fill}" d="${path}"/>`),
    ...[...letters].map(([style, texts]) => `<g ${style}>${texts}</g>`),
    "</svg>\n",
  ].join("\n");
}
