// The least that a table of cards can do: thirty plain boxes, two of which move at each click.
const root = document.getElementById('root');
const boxes = Array.from({ length: 30 }, (_, at) => {
  const box = root.appendChild(document.createElement('button'));
  box.textContent = at;
  box.style.cssText = `position: absolute; left: ${20 + (at % 6) * 60}px; top: ${100 + Math.floor(at / 6) * 90}px; width: 52px; height: 80px; border: 0; background: #fff`;
  return box;
});
boxes[0].dataset.target = 'stock';

let clicks = 0;
root.addEventListener('click', () => {
  for (const box of [boxes[1 + (clicks % 14)], boxes[15 + (clicks++ % 14)]])
    box.animate({ transform: ['translate(60px, 90px)', 'none'] }, 300);
});
