import { fireEvent, render, screen } from '@testing-library/react';
import { Picture } from './picture';

test('a broken link gives way to a placeholder with the same name, until the link changes', () => {
  const { rerender } = render(<Picture src="/media/gone.webp" alt="Kettle" />);
  fireEvent.error(screen.getByRole('img', { name: 'Kettle' }));
  expect(screen.getByRole('img', { name: 'Kettle' }).tagName).toBe('svg');
  rerender(<Picture src="/media/new.webp" alt="Kettle" />);
  expect(screen.getByRole('img', { name: 'Kettle' })).toHaveAttribute('src', '/media/new.webp');
});
