import { registrationSchema } from '@haat/shared-contracts/users/inputs';
import { requestReset } from '../../core/users/password-reset';
import { getUser } from '../../core/users/users';
import { runHaat } from '../../testing/run-haat';
import { PASSWORD, testShop } from '../../testing/test-shop';
import { commandUserId } from './command-user';

const t = testShop();
const commandUser = async () => getUser(t.db, await t.db.transaction().execute(commandUserId));

test("nobody can take the address of a command's imports, however long an e-mail may be", async () => {
  const { _id, email } = await commandUser();
  const lenient = registrationSchema({ emailLength: 254, passwordLength: 64 });
  await expect(lenient.validate({ username: 'Somebody', email, password: PASSWORD })).rejects.toThrow(
    'Email must look like',
  );
  expect(await runHaat(t.env, 'admin', 'create', email)).toMatchObject({ code: 1 });
  expect(await commandUser()).toMatchObject({ _id, isAdmin: false });
});

test('no reset link is queued for it', async () => {
  await requestReset(t.runtime, (await commandUser()).email);
  expect(await t.db.selectFrom('outbox').selectAll().execute()).toEqual([]);
});
