export const MATE = "h2e2 a6a5 e2e6 i6i5 b2b4 i5i4 b4e4";

export const GAME = `[Event "Club night"]
[Red "赵鑫鑫"]
[Black "<b>Yang</b> [b]"]
[Result "1-0"]

1. 炮二平五 马８进７ {屏风马} 2. 马二进三 车９平８ 3. 车一平二 1-0
`;

export const BOOK = `${GAME}
[Red "Lại Lý Huynh"]
[Black "Hu"]
[Result "0-1"]

1. c3c4 g6g5 0-1
`;

/** A file for the browser's picker. */
export function file(name, content) {
  return { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
}

/** Different games of one move, each with a comment that cannot be packed. */
export function manyGames(count, commentBytes = 0) {
  let seed = 1;
  const letter = () => String.fromCharCode(97 + ((seed = (seed * 48271) % 2147483647) % 26));
  const game = (_, number) => {
    const comment = Array.from({ length: commentBytes }, letter).join("");
    return `[Red "Player ${number}"]\n[Result "1-0"]\n\n1. h2e2 {${comment}} 1-0\n\n`;
  };
  return Array.from({ length: count }, game).join("");
}
