import { CALLER_HEADER, type CallerClaims } from '@haat/shared-contracts/integrations/names';
import { createVerifier } from 'fast-jwt';
import fastify, { type FastifyRequest } from 'fastify';
import { Webhook } from 'standardwebhooks';
import { SERVICE, type Demand, type Wanted } from '../src/protocol';
import { changeRequests, isSame, readRequests } from './requests';
import { setting } from './settings';
import { getProduct, tellShoppers } from './tell-shoppers';

const MAX_PER_SHOPPER = 50;
const verifyCaller = createVerifier({
  key: setting('SERVICE_SECRET'),
  algorithms: ['HS256'],
  allowedAud: SERVICE,
});
const webhook = new Webhook(setting('WEBHOOK_SECRET'));
const app = fastify();

/** A request that did not come through the shop counts as a visitor's. */
function callerOf({ headers }: FastifyRequest): CallerClaims {
  try {
    return verifyCaller(String(headers[CALLER_HEADER])) as CallerClaims;
  } catch {
    return {};
  }
}

// The shop's client shows a refusal's `msg` to the shopper.
app.put<{ Body: Partial<Wanted> | null }>('/shop/requests', async (request, reply) => {
  const { sub: userId, email } = callerOf(request);
  if (!userId || !email) return reply.code(403).send({ msg: 'Please log in first' });
  const product = await getProduct(String(request.body?.productId));
  if (!product) return reply.code(404).send({ msg: 'That product is no longer sold' });
  const variantId = product.variants.find(({ _id }) => _id === request.body?.variantId)?._id;
  if (readRequests().filter((each) => each.userId === userId).length >= MAX_PER_SHOPPER)
    return reply.code(409).send({ msg: `You can wait for at most ${MAX_PER_SHOPPER} products` });
  const wanted = { userId, email, productId: product._id, variantId, title: product.title };
  changeRequests((requests) => [...requests.filter((other) => !isSame(other, wanted)), wanted]);
  return {};
});

app.get('/shop/demand', async (request, reply) => {
  if (!callerOf(request).isSuperAdmin)
    return reply.code(403).send({ msg: 'Only a super admin may see this' });
  const demand = new Map<string, Demand>();
  for (const { productId, title } of readRequests())
    demand.set(productId, { productId, title, shoppers: (demand.get(productId)?.shoppers ?? 0) + 1 });
  return [...demand.values()].sort((a, b) => b.shoppers - a.shoppers);
});

void app.register((scope, _options, done) => {
  // The signature covers the body exactly as it was sent.
  scope.addContentTypeParser('application/json', { parseAs: 'string' }, (_request, text, parsed) =>
    parsed(null, text),
  );
  // If this throws, the shop sends the message again later.
  scope.post<{ Body: string }>('/webhook', async ({ body, headers }) => {
    const { type, data } = webhook.verify(body, headers as Record<string, string>) as {
      type: string;
      data: { productIds: string[]; userId: string };
    };
    if (type === 'stock.changed') await tellShoppers(data.productIds);
    if (type === 'user.deleted')
      changeRequests((requests) => requests.filter(({ userId }) => userId !== data.userId));
    return {};
  });
  done();
});

void app
  .listen({ host: '127.0.0.1', port: Number(setting('PORT', '4000')) })
  .then((url) => console.log(`Listening at ${url}`));
