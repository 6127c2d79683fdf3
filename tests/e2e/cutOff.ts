/** Runs in the page: every text of the topmost layer that is cut off, broken in a word or lies on another, and every hidden rank. */
export function cutOff() {
  const layer = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
  const boxOf = (element) => element.getBoundingClientRect();
  const across = (a, b) => a.left > b.left - 1.5 && a.right < b.right + 1.5;
  const down = (a, b) => a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1.5;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);

  /** What scrolls up and down can be brought into view. Nothing may need scrolling sideways. */
  function place(line, element) {
    let scroller = null;
    for (let frame = element; frame !== layer.parentElement; frame = frame.parentElement) {
      const { overflowX, overflowY, display } = getComputedStyle(frame);
      if (display === 'contents' || display === 'inline') continue;
      const holds = frame.matches('button, label');
      if (/auto|scroll/.test(overflowY)) scroller ??= frame;
      if ((holds || overflowX !== 'visible') && !across(line, boxOf(frame))) return { cut: true };
      if ((holds || overflowY !== 'visible') && !scroller && !down(line, boxOf(frame))) return { cut: true };
    }
    return { scroller, cut: !across(line, screen) || (!scroller && !down(line, screen)) };
  }

  const lines = [];
  const broken = [];
  const texts = document.createTreeWalker(layer, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: element, data } = texts.currentNode;
    const shows = element.checkVisibility({ opacityProperty: true, visibilityProperty: true });
    if (!shows || !data.trim() || element.closest('.unseen, svg, [data-zone]')) continue;
    const range = document.createRange();
    range.selectNodeContents(texts.currentNode);
    // The ink of a line is about the middle half of its box, and spaces at a line's end may hang over.
    // A player's name ends in an ellipsis where it is too long, so there it is the element that must fit.
    for (const { x, y, width, height } of (element.matches('bdi') ? element : range).getClientRects()) {
      const line = new DOMRect(x, y + height / 4, width, height / 2);
      lines.push({ text: data.trim(), line, ...place(line, element) });
    }
    // Longer runs of letters are links and decks, which may break anywhere.
    const words = [...data.matchAll(/(?<![\p{L}\d])\p{Script=Latin}{2,20}(?![\p{L}\d])/gu)];
    // Japanese prose may break anywhere, but the name of a game may not.
    if (data.length < 16) words.push(...data.matchAll(/リラックス|ピラミッド|トライアングル|サーティーン/g));
    for (const { 0: word, index } of words) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (new Set([...range.getClientRects()].filter(({ width }) => width > 0).map(({ y }) => y)).size > 1)
        broken.push(`"${word}" is broken across lines`);
    }
  }
  const found = lines.flatMap(({ text, line, cut, scroller }, index) => {
    if (cut) return `"${text}" is cut off`;
    const under = lines
      .slice(0, index)
      .find((other) => other.scroller === scroller && meet(other.line, line));
    return under ? `"${text}" lies on "${under.text}"` : [];
  });

  for (const spot of layer.querySelectorAll('[data-place]'))
    if (!down(boxOf(spot), boxOf(spot.closest('[role="group"]'))))
      found.push('the places overflow their room');

  const ruler = document.createElement('canvas').getContext('2d');
  for (const select of layer.querySelectorAll('select')) {
    const { font, paddingLeft, paddingRight } = getComputedStyle(select);
    ruler.font = font;
    const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    for (const { text } of select.checkVisibility() ? select.options : [])
      if (ruler.measureText(text).width > room) found.push(`"${text}" is cut off`);
  }

  for (const target of layer.querySelectorAll('button[data-zone]')) {
    const rank = boxOf(
      target.closest('section').querySelector(`[data-card="${target.dataset.target}"] [data-rank]`),
    );
    const corners = [rank.left, rank.right].flatMap((x) => [rank.top, rank.bottom].map((y) => [x, y]));
    if (rank.height < 10 || !corners.every(([x, y]) => document.elementFromPoint(x, y) === target))
      found.push(`the rank of ${target.dataset.target} is hidden or too small`);
  }
  return [...new Set([...found, ...broken])];
}
