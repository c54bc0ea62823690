// Boards, and the rules once more in JavaScript, to judge the page by.
import { readFileSync } from "node:fs";

export const NINE_MOVES = "5 1 2 4/9 6 3 8/13 10 7 11/0 14 15 12";
export const NINE_MOVES_TAPS = [5, 2, 7, 11, 12];
export const HARDEST_3X3 = "8 6 7/2 5 4/3 0 1";

export const dataFile = (name) => readFileSync(new URL(`../../data/${name}`, import.meta.url), "utf8");
export const rowsOf = (board) => board.split("/").map((row) => row.split(" ").map(Number));

export function textOf(tiles, width = Math.sqrt(tiles.length)) {
  return Array.from({ length: tiles.length / width }, (_, row) => tiles.slice(row * width, (row + 1) * width).join(" ")).join("/");
}

/** The boards of a file in tests/data, each with its published fewest moves. */
export function published(name) {
  const lines = dataFile(`${name}.tsv`).trim().split("\n").filter((line) => !line.startsWith("#"));
  return lines.slice(1).map((line) => line.split("\t")).map(([id, tiles, fewest]) => ({ id, board: textOf(tiles.split(" ")), fewest: Number(fewest) }));
}

/** The board after these tiles slide. Throws if one is not next to the gap. */
export function after(board, slides) {
  const width = rowsOf(board)[0].length;
  const tiles = rowsOf(board).flat();
  for (const tile of slides) {
    const [from, gap] = [tiles.indexOf(tile), tiles.indexOf(0)];
    const apart = Math.abs(Math.floor(from / width) - Math.floor(gap / width)) + Math.abs((from % width) - (gap % width));
    if (apart !== 1) throw new Error(`${tile} is not next to the gap in ${textOf(tiles, width)}`);
    [tiles[from], tiles[gap]] = [0, tile];
  }
  return textOf(tiles, width);
}

/** How many taps these slides take: tiles that go one way in a row are one. */
export function tapsIn(board, slides) {
  const tiles = rowsOf(board).flat();
  let [taps, lastWay] = [0, 0];
  for (const tile of slides) {
    const [from, gap] = [tiles.indexOf(tile), tiles.indexOf(0)];
    [tiles[from], tiles[gap]] = [0, tile];
    if (gap - from !== lastWay) taps++;
    lastWay = gap - from;
  }
  return taps;
}

export function isSolved(board, goal = "gap-last") {
  if (goal.includes("/")) return board === goal;
  return rowsOf(board).flat().every((tile, cell, tiles) => tile === (goal === "gap-last" ? (cell + 1) % tiles.length : cell));
}

/** The tiles next to the gap. */
export function movable(board) {
  const rows = rowsOf(board);
  const row = rows.findIndex((tiles) => tiles.includes(0));
  const column = rows[row].indexOf(0);
  return [rows[row - 1]?.[column], rows[row][column - 1], rows[row][column + 1], rows[row + 1]?.[column]].filter(Boolean);
}

/** The board after a seeded walk from the goal that never steps straight back. */
export function walked(side, moves, seed) {
  let [board, tile] = [textOf(Array.from({ length: side * side }, (_, cell) => (cell + 1) % (side * side))), 0];
  for (let nth = 0; nth < moves; nth++) {
    const choices = movable(board).filter((other) => other !== tile);
    tile = choices[(seed = (seed * 48271) % 2147483647) % choices.length];
    board = after(board, [tile]);
  }
  return board;
}

/** A seeded random board that can reach the gap-last goal. */
export function shuffled(width, height, seed) {
  const cells = width * height;
  const tiles = Array.from({ length: cells }, (_, cell) => (cell + 1) % cells);
  let swaps = 0;
  for (let last = cells - 1; last > 0; last--) {
    const other = (seed = (seed * 48271) % 2147483647) % (last + 1);
    [tiles[last], tiles[other]] = [tiles[other], tiles[last]];
    if (other !== last) swaps++;
  }
  // Each slide is one swap, and takes the gap one step.
  const gap = tiles.indexOf(0);
  const steps = height - 1 - Math.floor(gap / width) + (width - 1 - (gap % width));
  return (swaps + steps) % 2 === 0 ? textOf(tiles, width) : shuffled(width, height, seed);
}

export function manhattan(board) {
  const rows = rowsOf(board);
  const width = rows[0].length;
  const away = (tile, row, column) => Math.abs(Math.floor((tile - 1) / width) - row) + Math.abs(((tile - 1) % width) - column);
  return rows.flatMap((tiles, row) => tiles.map((tile, column) => tile && away(tile, row, column))).reduce((total, steps) => total + steps);
}
