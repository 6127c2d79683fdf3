// The least that a React page can be: one button.
import { createElement } from 'react';
import { createRoot } from 'react-dom/client';

function Page() {
  return createElement('button', { 'data-target': 'stock' }, 'Play');
}

createRoot(document.getElementById('root')).render(createElement(Page));
