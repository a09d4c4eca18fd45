import { serve } from '@haat/shared-ui/testing/stand-in-server';
import { aUser } from '@haat/shared-ui/testing/stand-in-shell';
import { logIn } from './log-in';

test('a login in a browser that blocks storage says so', async () => {
  serve({ 'POST /api/users/login': { msg: 'Welcome', data: aUser(), token: 'a-token' } });
  jest.spyOn(window, 'sessionStorage', 'get').mockImplementation(() => {
    throw new DOMException('Denied', 'SecurityError');
  });
  await expect(logIn({ email: 'shopper@example.in', password: 'Str0ng!pass' })).rejects.toThrow(
    'Your browser blocks storage for this site',
  );
});
