// The least that a React page can be: one button that counts its clicks.
import { createElement, useState } from 'react';
import { createRoot } from 'react-dom/client';

function Counter() {
  const [count, setCount] = useState(0);
  return createElement('button', { 'data-target': 'stock', onClick: () => setCount(count + 1) }, count);
}

createRoot(document.getElementById('root')).render(createElement(Counter));
